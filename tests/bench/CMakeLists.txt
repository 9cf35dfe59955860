add_executable(noughts-train train/float_network.cpp train/main.cpp)
target_link_libraries(noughts-train PRIVATE noughts_engine)

add_executable(noughts-bench-engine engine/contest.cpp engine/main.cpp engine/uct.cpp)
target_link_libraries(noughts-bench-engine PRIVATE noughts_engine)

add_executable(noughts-bench-relay relay/crowd.cpp relay/main.cpp relay/wire.cpp)
target_link_libraries(noughts-bench-relay PRIVATE noughts_test_process)
add_dependencies(noughts-bench-relay noughts-relay)

if(TARGET noughts)
  add_executable(noughts-bench-window-baseline window/baseline.cpp)
  target_link_libraries(noughts-bench-window-baseline PRIVATE noughts_sfml)

  add_executable(noughts-bench-window window/main.cpp)
  target_link_libraries(noughts-bench-window PRIVATE noughts_record noughts_test_process)
  add_dependencies(noughts-bench-window noughts noughts-cli noughts-relay noughts-bench-window-baseline)
endif()
