add_library(carom_schedule STATIC)
carom_unit(carom_schedule .)
target_link_libraries(carom_schedule PUBLIC carom_engine)
