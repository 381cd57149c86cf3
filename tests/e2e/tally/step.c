const int tally_step = STEP;
