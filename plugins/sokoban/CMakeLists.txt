gamehost_add_game(sokoban game.cpp pack.cpp warehouse.cpp)
