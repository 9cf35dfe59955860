add_executable(noughts-train train/float_network.cpp train/main.cpp)
target_link_libraries(noughts-train PRIVATE noughts_engine)

add_executable(noughts-bench-engine engine/contest.cpp engine/main.cpp engine/uct.cpp)
target_link_libraries(noughts-bench-engine PRIVATE noughts_engine)
