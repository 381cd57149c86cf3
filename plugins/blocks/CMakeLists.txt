gamehost_add_game(blocks game.cpp well.cpp)
