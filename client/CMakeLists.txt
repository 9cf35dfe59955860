find_package(OpenSSL REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)

noughts_library(noughts_platform
  SOURCES platform/console.cpp platform/files.cpp platform/system.cpp
  PUBLIC noughts_base)

noughts_library(noughts_link
  SOURCES net/link.cpp net/relay_address.cpp
  PUBLIC noughts_control
  PRIVATE Boost::url)

noughts_library(noughts_net
  SOURCES net/connector.cpp net/own_relay.cpp net/transport.cpp net/websocket_call.cpp
  PUBLIC noughts_link Threads::Threads
  PRIVATE noughts_platform noughts_relay Boost::headers OpenSSL::SSL)

noughts_library(noughts_app
  SOURCES app/app.cpp app/app_online.cpp app/cautions.cpp app/computer.cpp app/digit_picker.cpp
          app/game_guide.cpp app/news.cpp app/online_game.cpp app/replay.cpp app/status.cpp
          app/thinker.cpp app/storage/disk.cpp app/storage/keeper.cpp app/storage/preferences.cpp
          app/storage/session.cpp app/storage/storage.cpp
  PUBLIC noughts_engine noughts_match noughts_net noughts_platform)

noughts_library(noughts_terminal
  SOURCES terminal/board_text.cpp terminal/commands.cpp terminal/line_editor.cpp
          terminal/line_game.cpp terminal/pages.cpp terminal/prompt.cpp terminal/screen_game.cpp
          terminal/style.cpp
  PUBLIC noughts_app)

add_executable(noughts-cli terminal/main.cpp)
target_link_libraries(noughts-cli PRIVATE noughts_terminal CLI11::CLI11)
install(TARGETS noughts-cli)

if(NOUGHTS_WINDOW)
  add_subdirectory(gui)
endif()
