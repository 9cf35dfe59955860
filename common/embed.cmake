# noughts_embed(TARGET NAME FILE) compiles FILE into TARGET, as the function
#   std::span<const unsigned char> noughts::embedded::NAME();
function(noughts_embed target name file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <span>
namespace noughts::embedded {
std::span<const unsigned char> @name@() {
    static const unsigned char bytes[] = "@escaped@";
    return {bytes, sizeof bytes - 1};
}
}
]])
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  set_source_files_properties(${source} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(${target} PRIVATE ${source})
endfunction()
