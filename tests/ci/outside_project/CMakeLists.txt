# Another program's use of the installed ECS and schedule.
cmake_minimum_required(VERSION 3.25)
project(Falling LANGUAGES CXX)

find_package(Carom 1 REQUIRED)
add_executable(falling main.cpp)
target_link_libraries(falling PRIVATE Carom::schedule)
