gamehost_add_game(snake game.c garden.c view.c)
