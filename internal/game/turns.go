package game

// MostPlayers is how many players may take turns.
const MostPlayers = 4
