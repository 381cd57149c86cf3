// The levels that come with the game, as a pack. Scores and saves know them by their numbers, so
// none may change or move, and a new one goes at the end.
#pragma once

#include <string_view>

namespace sokoban {

inline constexpr std::string_view own_levels = R"(
; First Day
####
#@ #####
#  $  .#
########

; Round the Corner
######
#@   #
# $  ###
###    #
  #   .#
  ######

; Two Deliveries
########
#   #  #
#.$ @$.#
#      #
########

; The Pillar
#######
#     #
# $#. #
# $  .#
###@ ##
  ####

; Back Room
########
#.  # @#
#  $$  #
#   .  #
##  ####
 ####

; Side Door
#########
#   #   #
#. $ .  #
## ###$##
 #    @#
 #  ####
 ####

; Loading Bay
  #####
###   #
#   # ##
# .    #
##.#$$@#
 #   ###
 #####

; Stairs
#####
#   ##
#@$. ##
##  . ##
 ##$$. #
  #    #
  ######

; The Cellar
 #######
 #  # @#
##     #
# .##$##
# . .  #
#  $ $ #
####  ##
   ####

; Courtyard
########
#   #  #
#   .  #
##$#.  #
#  $ $ #
#.  ##@#
########

; Two Sheds
#### #####
#  ###  @#
#  $  .  #
#  #$#.###
##$# #. #
 #      #
 ####   #
    #####

; Three in a Row
 ######
 #@   #
##$## ##
#  .*. #
# $    #
###  ###
  ####

; Crossroads
  ####
###  ####
#.$     #
#@$.#   #
###  $###
  #.$ #
  #. ##
  ####

; The Long Shelf
#########
#   #   #
#  $    #
##.#### #
 #. $ # #
 #. #   #
 #.$$ ###
 ## @##
  ####

; Hourglass
#######
#  .. #
#     ##
##$# . #
#  $ $ #
#  # ###
# $+ #
######

; The Vault
#########
# @#   .#
# $ $$# #
##$#. # #
#..#    #
#     ###
#  #    #
#####   #
    #####

; Narrow Aisles
 ########
 #   #  #
##$#    #
#    #..#
# #  ..##
#@$$ $  #
###  #  #
  #######

; Stocktaking
  ######
###..  #
#   #$$##
# # . $ #
#  # $# #
## $   .#
 #.@#  ##
 #######

; Night Shift
##### ####
#   #### #
#    $   #
##$## #. #
#.  ..   #
#$$#.##  #
#    $@###
####   #
   #####

; Closing Time
 #########
 #   #   #
## #.$. .#
#  $.#$###
#     .. #
#  $ ##$ #
###$#   ##
  #@  ###
  #####
)";

}  // namespace sokoban
