add_library(carom_game STATIC turn_schedule.cpp)
carom_sources(carom_game model english rules hooks levels systems content sim words history scenario ordering stress bots)
target_compile_definitions(carom_game PUBLIC CAROM_VERSION="${PROJECT_VERSION}")
target_link_libraries(carom_game PUBLIC carom_schedule carom_data nlohmann_json::nlohmann_json Threads::Threads)
carom_sources(carom_game workshop)
carom_precompile(carom_game rules/combat.hpp)

add_library(carom_view STATIC)
carom_sources(carom_view view debug)
target_link_libraries(carom_view PUBLIC carom_game carom_platform carom_inspect)
carom_precompile(carom_view)

# WIN32 spares the game a console window, and means nothing on other systems.
add_executable(carom WIN32 main.cpp)
target_link_libraries(carom PRIVATE carom_view CLI11::CLI11)
