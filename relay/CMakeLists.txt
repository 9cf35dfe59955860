noughts_library(noughts_rooms
  SOURCES rooms/hello_budget.cpp rooms/metrics.cpp rooms/rooms.cpp
  PUBLIC noughts_control)

noughts_library(noughts_relay
  SOURCES server/address.cpp server/connection.cpp server/health_check.cpp server/hub.cpp
          server/pages.cpp server/server.cpp
  PUBLIC noughts_rooms Threads::Threads
  PRIVATE Boost::headers)

add_executable(noughts-relay main.cpp)
target_link_libraries(noughts-relay PRIVATE noughts_relay CLI11::CLI11
  $<IF:$<BOOL:${NOUGHTS_STATIC}>,spdlog::spdlog_header_only,spdlog::spdlog>)
if(NOUGHTS_STATIC)
  target_link_options(noughts-relay PRIVATE -static -s -Wl,--as-needed)
endif()
install(TARGETS noughts-relay)
