# Every game exports the same symbol, so each has a test program of its own. A game gets the tests
# in every_game_test.cpp by being in the list.
add_library(game_test_support OBJECT every_game_test.cpp playing.cpp)
target_link_libraries(game_test_support PUBLIC gamehost::sdk games_sdk test_support)
gamehost_speed_up(game_test_support)

set(more_erebor_tests erebor_smaug_test.cpp)
set(more_mines_tests mines_logic_test.cpp)
set(more_sokoban_tests sokoban_pack_test.cpp)
set(more_wtk_tests wtk_models_test.cpp)

foreach(game IN LISTS GAMEHOST_GAMES ITEMS lighthouse)
    gamehost_add_test(${game}
        SOURCES ${game}_test.cpp ${more_${game}_tests} "$<TARGET_OBJECTS:${game}>"
        LIBRARIES game_test_support
        NEEDS ${game})
    target_include_directories(${game}_test PRIVATE "${PROJECT_SOURCE_DIR}/plugins")
endforeach()
