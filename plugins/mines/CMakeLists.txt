gamehost_add_game(mines field.cpp game.cpp hint.cpp laying.cpp logic.cpp)
