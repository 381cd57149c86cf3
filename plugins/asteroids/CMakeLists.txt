gamehost_add_game(asteroids field.cpp game.cpp sizing.cpp)
