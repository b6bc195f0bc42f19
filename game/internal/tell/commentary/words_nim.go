package commentary

// What is said of nim.
var (
	// The first move: {film} took {n}.
	firstPick = &topic{kind: "opener", news: rare, most: 1, sober: "{film} opens by taking {n}.", witty: []string{
		"{film} takes {n}. Grandmasters will study this for years.",
		"{film} opens with {n}, one of the two classic openings.",
		"We could have just voted. Instead: fruit, and bees.",
		"{who}’s pick takes {n}. The bees make a note.",
		"{film} takes {n}. Nothing bad ever came of picking fruit.",
	}}
	twoCoins = &topic{kind: "two-coins", news: rare, most: 2, sober: "{film} takes two coins.", witty: []string{
		"Two coins at once. {film} has had a strong opening weekend.",
		"{film} takes two coins. It was never about the art.",
		"Two coins for {film}, and still no profit, say the accountants.",
	}}
	// {film} took one coin, and has {n}.
	coin = &topic{kind: "coin", most: 2, sober: "{film} takes a coin, and has {n}.", witty: []string{
		"A coin for {film}. The bees do not take bribes.",
		"{film} pockets its {nth} coin. That’s the sequel funded.",
		"{film} finds a coin. It buys one piece of cinema popcorn.",
	}}
	// {film} has taken 2 on {n} of its turns running.
	greedy = &topic{kind: "greedy", news: common, most: 1, sober: "{film} has taken 2, {n} turns running.", witty: []string{
		"{film} takes two for the {nth} time running. It loves a double feature.",
		"{film} took two again. It thinks this is a buffet.",
		"{n} turns, two every time. {film} always goes large.",
	}}
	// {film} has taken 1 on {n} of its turns running.
	dainty = &topic{kind: "dainty", news: common, most: 1, sober: "{film} has taken 1, {n} turns running.", witty: []string{
		"{film} took just the one again. It’s saving room for popcorn.",
		"{film} takes one for the {nth} time running. It’s a minimalist piece.",
		"{n} turns, one at a time. {film} was nicely brought up.",
	}}
	// {film} has left four or fewer before the bees. Moves outrun a caption, so these give no count.
	beesNear = &topic{kind: "bees-near", news: common, most: 2, sober: "The pile is nearly gone.", witty: []string{
		"Can anyone else hear buzzing?",
		"Everyone has started counting on their gloves.",
		"The bees are ready for their close-up.",
		"The bees have put on bibs.",
		"{film} takes its share and backs slowly away.",
		"This is the part where the music goes quiet.",
	}}
	// {film} has left eight or more.
	pileLeft = &topic{kind: "pile", most: 2, sober: "The hive is still some way off.", witty: []string{
		"The bees are in no hurry. They’re paid by the day.",
		"Somebody on this sofa is doing the maths.",
		"Like all good monsters, the bees come on late.",
	}}
	// {film} has taken {n} in all.
	wellFed = &topic{kind: "well-fed", most: 1, sober: "{film} has taken {n} so far.", witty: []string{
		"{film} has picked {n} so far. That’s its five a day.",
		"{n} for {film}, which is mainly here for the catering.",
		"{film} has gathered {n}, and is thinking of opening a stall.",
	}}
	// {film} took {n}, and {rival} is to move.
	take = &topic{kind: "take", sober: "{film} takes {n}.", witty: []string{
		"{film} takes {n}. The crowd tries to look as if it understands.",
		"{film} takes {n}, and stares meaningfully at {rival}.",
		"{film} takes {n}. It’s like chess, with more bees.",
		"{film} takes {n}. A bold choice, out of two.",
		"Take {n}, says {film}. It has always wanted to direct.",
	}}
	// {film} met the bees after {rival} moved, but its film has another seat.
	stungSpare = &topic{kind: "spare", news: exit, sober: "{film} is out. The film has another seat.", witty: []string{
		"The bees get {film}. Luckily, that was the stunt double.",
		"{film} is out, but other copies are available.",
		"{film} meets the bees. This is why we print spares.",
	}}
	// {film} met the bees after {rival} moved.
	stungOut = &topic{kind: "stung", news: exit, sober: "{film} faces the empty pile, and is out.", witty: []string{
		"Not the bees! {film} is out.",
		"{film} is now a bee movie.",
		"{film} is out. At least it’s generating buzz.",
		"{rival} clears the bough and holds the door for {film}.",
		"{film} gets stinging reviews.",
		"{who}’s pick is out. The bees say it’s nothing personal.",
		"{film} exits, pursued by a bee.",
		"{film} is out, in a remake of The Sting.",
		"{rival} leaves {film} the bill, and the bees.",
		"{film} reaches for a snack and finds the management.",
		"{film} is out. The bees loved it, and wanted more.",
	}}
	// A person played the winning seat.
	wonByHand = &topic{kind: "win-skill", news: result, sober: "{film} wins, played by its backer.", witty: []string{
		"{film} wins, with a human at the wheel. We’ll be hearing about this.",
		"{who} played it, and {film} wins. For once, gloating is allowed.",
		"{film} wins, by what we are obliged to call skill.",
	}}
	wonNim = &topic{kind: "win", news: result, sober: "{film} is the last one standing.", witty: []string{
		"{film} wins, unstung and full of vitamins.",
		"The bees get {rival}. {film} gets the TV.",
		"{film} wins. {who}, it had better be good.",
		"{film} wins. No bees were harmed; they had a lovely time.",
	}}
)
