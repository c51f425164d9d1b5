package budget

// Rivals is the stage in which other answers are tried against a checker.
const Rivals = Ladder

// So many other answers to one input go to a checker that takes many in a run, or else one.
const RivalsAtOnce, RivalsOneByOne = 8000, 160
