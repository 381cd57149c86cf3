# shellcheck shell=bash
# Bash completion for gamehost.

# _gamehost_syntax COMMAND sets the arrays `commands`, `operands` and `flags`. A flag is --name=KIND.
# A KIND is empty for a switch, and otherwise a value's name, such as FILE, or |its|choices|.
# @COMMANDS@

_gamehost_offer() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@" -- "$current")
}

_gamehost_offer_paths() {
    compopt -o filenames 2>/dev/null
    _gamehost_offer "$@"
}

# Offers the installed games' ids, or a library's path once the word is not the start of an id.
_gamehost_offer_games() {
    local ids
    ids=$("${COMP_WORDS[0]/#\~/$HOME}" list "${folders[@]}" 2>/dev/null | cut -d ' ' -f 1)
    _gamehost_offer -W "$ids"
    if ((${#COMPREPLY[@]} == 0)); then
        _gamehost_offer_paths -d
        _gamehost_offer_paths -f -X '!*.so'
    fi
}

_gamehost_offer_kind() {
    case $1 in
        GAME*) _gamehost_offer_games ;;
        DIR | CASES) _gamehost_offer_paths -d ;;
        FILE* | PATH) _gamehost_offer_paths -f ;;
        \|*) _gamehost_offer -W "${1//|/ }" ;;
    esac
}

_gamehost() {
    local current=${COMP_WORDS[COMP_CWORD]#=} commands=() operands=() flags=()
    local given=() folders=() flag='' awaited='' second_words='' word entry
    COMPREPLY=()
    _gamehost_syntax ''

    # Bash makes a word of each "=", as in --ui=plain and --set x=3.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == = ]]; then
            awaited=${awaited:-TEXT}
        elif [[ $awaited ]]; then
            [[ $awaited == DIR ]] && folders+=("$flag" "${word/#\~/$HOME}")
            awaited=
        elif [[ $word == -* ]]; then
            flag=$word
            for entry in "${flags[@]}"; do
                [[ $entry == "$flag="* ]] && awaited=${entry#*=}
            done
        else
            given+=("$word")
            # A command may have two words.
            for entry in "${commands[@]}"; do
                [[ $entry == "${given[*]}" ]] && given=("$entry")
            done
            _gamehost_syntax "${given[0]}"
        fi
    done

    for entry in "${commands[@]}"; do
        [[ $entry == "${given[*]} "* ]] && second_words+=" ${entry#* }"
    done

    if [[ $awaited || ${COMP_WORDS[COMP_CWORD]} == = ]]; then
        _gamehost_offer_kind "$awaited"
    elif [[ $current != -* ]] && ((${#given[@]} == 0)); then
        _gamehost_offer -W "$(printf '%s\n' "${commands[@]%% *}" | uniq)"
    elif [[ $current != -* ]] && ((${#given[@]} == 1)) && [[ $second_words ]]; then
        _gamehost_offer -W "$second_words"
    elif [[ $current != -* ]] && ((${#given[@]} <= ${#operands[@]})); then
        _gamehost_offer_kind "${operands[${#given[@]} - 1]}"
    elif [[ $current != -* && ${operands[*]} == *... ]]; then
        _gamehost_offer_kind "${operands[-1]}"
    else
        _gamehost_offer -W "${flags[*]%%=*}"
    fi
}

complete -F _gamehost gamehost
