# Lays the page out in the folder PAGE. All that changes with the code goes under v/VERSION, named by
# its content, so that a browser may keep it for ever and never mixes two releases.
file(GLOB scripts ${SOURCE}/scripts/*.js)
file(GLOB templates ${SOURCE}/page/*)
set(assets ${scripts} ${SOURCE}/page/page.css ${SOURCE}/page/check.js
  ${MODULES}/game.js ${MODULES}/game.wasm ${MODULES}/engine.js ${MODULES}/engine.wasm
  ${MADE}/qrcode.js ${MADE}/regular.woff2 ${MADE}/bold.woff2)
foreach(file ${assets} ${templates} ${ICON})
  file(SHA256 ${file} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA256 VERSION ${hashes})
string(SUBSTRING ${VERSION} 0 12 VERSION)

file(REMOVE_RECURSE ${PAGE}/v)
file(COPY ${assets} DESTINATION ${PAGE}/v/${VERSION} NO_SOURCE_PERMISSIONS)
file(COPY ${SOURCE}/page/manifest.webmanifest ${MADE}/icon-192.png ${MADE}/icon-512.png ${MADE}/licences.txt
  DESTINATION ${PAGE} NO_SOURCE_PERMISSIONS)
file(COPY_FILE ${ICON} ${PAGE}/icon.svg)

# Fetched side by side, and not each after the script that imports it.
foreach(script ${scripts} game.js)
  cmake_path(GET script FILENAME name)
  if(NOT name STREQUAL "engine_worker.js")
    string(APPEND PRELOADS "<link rel=\"modulepreload\" href=\"v/${VERSION}/${name}\">\n")
  endif()
endforeach()
file(GLOB ASSETS RELATIVE ${PAGE} ${PAGE}/v/${VERSION}/*)
list(JOIN ASSETS " " ASSETS)
configure_file(${SOURCE}/page/sw.js ${PAGE}/sw.js @ONLY)
configure_file(${SOURCE}/page/index.html ${PAGE}/index.html @ONLY)
file(TOUCH ${PAGE}/index.html)

file(GLOB_RECURSE compressible ${PAGE}/*.html ${PAGE}/*.js ${PAGE}/*.css ${PAGE}/*.wasm)
execute_process(COMMAND ${BROTLI} --force --keep ${compressible} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${GZIP} --force --keep --best --no-name ${compressible}
  COMMAND_ERROR_IS_FATAL ANY)
