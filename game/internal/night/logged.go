package night

// A Logged is a night as the club's own sheet has it: decided without the program, and long past.
type Logged struct {
	Night   Date
	Film    Film
	Pickers []Name
	Rating  float64 // the group's, in stars: above 0 and up to 5, to two decimals. 0 is none
	Note    string  // clean text on one line
}
