package commentary

// What is said of nim.
var (
	// The first move of a game between {n} films.
	nimOpener = &topic{kind: "opener", news: vital, plain: "{n} films are at the bough.", witty: []string{
		"We could have just voted. Instead: fruit, and bees.",
		"One of the two classic openings. Grandmasters will study it for years.",
		"Nothing bad ever came of picking fruit.",
		"{n} films, one bough, and some bees with a grievance.",
		"It’s like chess, with more bees.",
		"The bees have been told this is a speaking part.",
	}}
	twoCoins = &topic{kind: "two-coins", news: rare, plain: "{film} took two coins.", witty: []string{
		"Two coins at once. {film} has had a strong opening weekend.",
		"{film} took two coins. It was never about the art.",
		"Two coins for {film}, and still no profit, say the accountants.",
	}}
	// {film} took its {nth} coin.
	coin = &topic{kind: "coin", plain: "{film} took a coin.", witty: []string{
		"A coin for {film}. The bees do not take bribes.",
		"{film} pocketed its {nth} coin. That’s the sequel funded.",
		"{film} found a coin. It buys one piece of cinema popcorn.",
	}}
	// {film} took 2 on {n} of its turns running.
	greedy = &topic{kind: "greedy", news: common, plain: "{film} took two, {n} turns running.", witty: []string{
		"{film} took two, {n} turns running. It loves a double feature.",
		"{film} took two again. It thinks this is a buffet.",
		"{film} went large, {n} turns running.",
	}}
	// {film} took 1 on {n} of its turns running.
	dainty = &topic{kind: "dainty", news: common, plain: "{film} took one, {n} turns running.", witty: []string{
		"{film} took just the one again. It’s saving room for popcorn.",
		"{film} took one, {n} turns running. It’s a minimalist piece.",
		"One at a time, for {n} turns. {film} was nicely brought up.",
	}}
	// Four objects or fewer are left before the hive.
	beesNear = &topic{kind: "bees-near", news: common, most: 2, plain: "The pile is nearly gone.", witty: []string{
		"Can anyone else hear buzzing?",
		"Everyone has started counting on their gloves.",
		"The bees are ready for their close-up.",
		"The bees have put on bibs.",
		"We’re going to need a bigger bough.",
	}}
	// More than four objects are left before the hive.
	beesFar = &topic{kind: "pile", plain: "The hive is still some way off.", witty: []string{
		"The bees are in no hurry. They’re paid by the day.",
		"Like all good monsters, the bees come on late.",
		"The bees are still in make-up.",
	}}
	// {film} has taken more than five objects.
	wellFed = &topic{kind: "well-fed", plain: "{film} has taken more than five.", witty: []string{
		"{film} has had its five a day.",
		"{film} is mainly here for the catering.",
		"{film} is thinking of opening a stall.",
	}}
	// True of any game at any time.
	nimAside = &topic{kind: "aside", most: 3, plain: "The game goes on.", witty: []string{
		"Somebody on this sofa is doing the maths.",
		"The crowd is trying to look as if it understands.",
		"Our analyst expects the next move to be a one or a two.",
		"This game has been solved. Nobody has told the fruit.",
		"All bees appear by arrangement with their queen.",
		"It’s a heist film, if you’re a bee.",
	}}
	// {film} met the bees after {rival} moved, and its film has another seat.
	stungSpare = &topic{kind: "spare", news: common, most: 2, plain: "{film} is out. It was not the film’s only seat.", witty: []string{
		"The bees got {film}. Luckily, that was the stunt double.",
		"{film} met the bees. That’s what understudies are for.",
		"The bees got {film}, and have asked about the twin.",
	}}
	// {film} met the bees after {rival} moved.
	stungOut = &topic{kind: "stung", news: rare, most: 6, plain: "{film} faced the empty pile, and is out.", witty: []string{
		"Not the bees! {film} is out.",
		"{film} is now a bee movie.",
		"{film} is out. At least it’s generating buzz.",
		"{rival} cleared the bough and held the door for {film}.",
		"{film} has had stinging reviews.",
		"{who}’s pick is out. The bees say it’s nothing personal.",
		"Exit {film}, pursued by a bee.",
		"{film} is out, in a remake of The Sting.",
		"{rival} left {film} the bill, and the bees.",
		"{film} reached for a snack and found the management.",
		"{film} is out. The bees loved it, and wanted more.",
	}}
	// A person played the winning seat.
	skillEnding = &topic{news: vital, plain: "A person played it.", witty: []string{
		"A human was at the wheel. We’ll be hearing about this.",
		"For once, gloating is allowed.",
		"We are obliged to call that skill.",
	}}
	// {rival} was the last to meet the bees.
	nimEnding = &topic{news: vital, witty: []string{
		"It is full of vitamins, and never eating outdoors again.",
		"It gets the TV. The bees get {rival}.",
		"No bees were harmed. They had a lovely time.",
		"It would like to thank the bees, from a distance.",
		"It can count to three, and that’s show business.",
	}}
)
