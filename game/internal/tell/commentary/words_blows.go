package commentary

// What is said in the arena of a blow that leaves its target standing. {film} rolled it, unless a comment says
// otherwise.
var (
	// The first turn.
	opener = &topic{kind: "opener", news: rare, most: 1, sober: "{film} opens with {a roll} against {rival}.", witty: []string{
		"{film} opens with {a roll}. Please silence your phones.",
		"No trailers tonight: {film} goes straight for {rival}.",
		"We could have just voted. Instead, {film} hits {rival}.",
		"{who}’s pick throws the first punch. And it seemed such a nice film.",
		"Lights, camera, {roll} damage to {rival}.",
		"{film} starts it. Rated PG for mild paper violence.",
		"{film} hits {rival} for {roll}, and that concludes the debate.",
		"Act one, scene one: nobody has told {rival} about this.",
		"{film} would like to open with a few remarks. The remark is {roll}.",
		"{them}’s pick is hit first. It had only just sat down.",
		"In a world where nobody could pick a film, {film} rolled {a roll}.",
		"Talks have broken down. {film} hits {rival}.",
		"{film} swings first. No posters were consulted in the making of this.",
	}}
	// The same roll {n} times running.
	echo = &topic{kind: "echo", news: rare, most: 1, sober: "That is {a roll}, {n} times running.", witty: []string{
		"That’s {a roll}, {n} times running. The die does have other sides.",
		"{roll}, {roll} and {roll} again. Even the die is doing remakes.",
		"The {nth} {roll} in a row. It’s a franchise now.",
	}}
	twoTwenties = &topic{kind: "two-twenties", news: rare, most: 1, sober: "A second 20 in a row, from {film}.", witty: []string{
		"Two 20s in a row. The rare sequel as good as the original.",
		"{film} saw that 20 and said: me too.",
		"Back-to-back 20s. There goes the effects budget.",
	}}
	// {film} has rolled its {nth} 20.
	encore = &topic{kind: "encore", news: rare, most: 2, sober: "{film} rolls its {nth} 20.", witty: []string{
		"The {nth} 20 for {film}. It’s being typecast.",
		"20 number {n}. {film} is just playing the hits now.",
		"{film} rolls its {nth} 20. Nobody had asked for an encore.",
		"That’s {n} twenties for {film}. The die denies knowing {who}.",
		"{film} has {n} twenties, and is planning a box set.",
	}}
	twoOnes = &topic{kind: "two-ones", news: rare, most: 1, sober: "A second 1 in a row, from {film}.", witty: []string{
		"Two 1s in a row. Nobody asked for this sequel.",
		"{film} saw that 1 and made a shot-for-shot remake.",
		"A 1, then a 1. The die is working to rule.",
	}}
	// {film} was hit, and has 1 HP.
	oneShort = &topic{kind: "one-short", news: rare, most: 2, sober: "{film} is left on 1 HP.", witty: []string{
		"{film} has 1 HP. It is mostly staples now.",
		"{film} is on 1 HP. Nobody sneeze.",
		"{rival} needed one more. {film} would like that framed.",
		"1 HP. {who}, breathe. Away from the poster.",
		"{film} is on 1 HP and describes it as a scratch.",
		"One short! {film} is now legally a bookmark.",
		"{film} has 1 HP, and is thinking of spending it all at once.",
		"{rival} leaves {film} 1 HP, as a tip.",
		"1 HP for {film}. Somebody close that window.",
	}}
	// {film} survived a roll that was {n}% lethal, half or more.
	reprieve = &topic{kind: "reprieve", news: rare, most: 2, sober: "{film} survives a roll that was {n}% to end its night.", witty: []string{
		"{n}% to finish it, and {rival} rolls {a roll}. {film} lives.",
		"{film} was {n}% gone. That’s plot armour.",
		"{rival} had one job. The die had other plans.",
		"{film} survives, because villains always stop to explain.",
		"{who}, you can look now. It was only {a roll}.",
		"Reports of the end of {film} were {n}% accurate.",
		"{film} had its goodbye speech ready. Awkward.",
		"{rival} rolls {a roll}. The die would like a longer film.",
		"Always check the body. {film} is still moving.",
		"{n}% of the die would have done it. {rival} found the rest.",
		"The die owes {them} an apology. {film} is still here.",
	}}
	// {film} has survived {n} rolls that could have finished it.
	nineLives = &topic{kind: "nine-lives", news: rare, most: 1, sober: "{film} has survived {n} rolls that could have ended its night.", witty: []string{
		"{film} has survived {n} rolls that could have ended it. Is it laminated?",
		"Escape number {n} for {film}. It has more endings than Tolkien.",
		"{film} cheats the credits for the {nth} time.",
		"{n} close calls, and {film} still won’t take the hint.",
	}}
	// {film} was hit, and has thread HP or fewer.
	byThread = &topic{kind: "thread", news: rare, most: 2, sober: "{film} is down to {hp} HP.", witty: []string{
		"{film} is down to {hp} HP and one drawing pin.",
		"{hp} HP. {film} is two days from retirement, too.",
		"{film}, on {hp} HP, tells the others to go on without it.",
		"{who}’s pick has {hp} HP. Speak softly.",
		"{film} has {hp} HP and is showing everyone a photo of its family.",
		"{hp} HP. {film} is held together by hope and tape.",
		"{film} is on {hp} HP, and the violins have started.",
	}}
	// The last two have the same HP.
	level = &topic{kind: "level", news: rare, most: 1, sober: "{film} and {rival} are level on {hp} HP.", witty: []string{
		"{hp} HP each. All that violence, and we’ve learned nothing.",
		"{film} {hp}, {rival} {rival hp}. Who writes this stuff?",
		"Dead level on {hp}. No, we can’t watch both.",
	}}
	// {n} rolls running of highRoll or more, by anybody.
	highRun = &topic{kind: "high-run", news: rare, most: 1, sober: "{n} rolls running of 15 or more.", witty: []string{
		"{n} rolls running of 15 or more. Who let Michael Bay in?",
		"That’s {n} big rolls in a row. The die has seen the budget.",
		"{n} in a row at 15 or more. This bit goes in the trailer.",
		"{n} huge rolls running. The age rating has just gone up.",
		"{n} straight rolls of 15 or more. The die does its own stunts.",
	}}
	// {n} rolls running of lowRoll or less, by anybody.
	lowRun = &topic{kind: "low-run", news: rare, most: 1, sober: "{n} rolls running of 5 or less.", witty: []string{
		"{n} rolls running of 5 or less. The die is in its arthouse period.",
		"{n} tiny rolls in a row. Critics are calling it a slow burn.",
		"That’s {n} in a row under 6. This is a pillow fight.",
		"{n} feeble rolls running. A good time to put the kettle on.",
		"{n} straight rolls of 5 or less. It’s more of a character study.",
	}}
	// {film} has been the target {n} turns running.
	pileOn = &topic{kind: "pile-on", news: rare, most: 1, sober: "{film} has been the target {n} turns running.", witty: []string{
		"{n} in a row on {film}. Everyone’s a critic.",
		"{film} is hit {n} times running. It’s random, {who}. We checked.",
		"An orderly queue has formed to hit {film}.",
		"{n} straight hits on {film}. Was it something it said?",
		"{film} is being review-bombed: {n} hits in a row.",
		"{film} has brought the whole room together. Against it.",
	}}
	// {film} has hit {rival} on {n} of its turns running.
	grudge = &topic{kind: "grudge", news: common, most: 1, sober: "{film} draws {rival} for the {nth} time running.", witty: []string{
		"{film} goes for {rival}, the {nth} time running. There’s a prequel here.",
		"{film} hits {rival} again. Just kiss already.",
		"{n} turns, one target. {film} knows what {rival} did last summer.",
		"{who}’s pick keeps hitting {them}’s. The die ships them.",
		"Other films are available, {film}. That’s {n} straight on {rival}.",
	}}
	// {film} takes its first hit, on turn {n}.
	firstScratch = &topic{kind: "first-scratch", news: rare, most: 1, sober: "{film} takes its first hit, on turn {n}.", witty: []string{
		"Turn {n}, and somebody has finally noticed {film}.",
		"{film} is no longer in mint condition.",
		"{film} takes its first hit. It thought it was in the audience.",
		"{rival} finds {film} hiding behind the sofa.",
		"First scratch on {film}. There goes {who}’s deposit.",
	}}
	// {film} now has clearLead more HP than any other, and the last to have that was another.
	newLead = &topic{kind: "lead", news: common, most: 2, sober: "{film} now has the most HP: {hp}.", witty: []string{
		"Plot twist: {film} has the most HP.",
		"{film} leads on {hp} HP, through no fault of its own.",
		"{who}’s pick is in front. Act natural.",
		"{film} gets top billing, on {hp} HP.",
		"New leader: {film}, who always believed in the process.",
		"{film} is ahead, and already thanking the Academy.",
		"It turns out the main character is {film}. For now.",
	}}
	twenty = &topic{kind: "twenty", news: common, most: 2, sober: "{film} rolls a 20 against {rival}.", witty: []string{
		"A 20 from {film}. {rival} felt that in the subtitles.",
		"{film} rolls a 20. For your consideration.",
		"Twenty! {rival} has been folded, and not along the lines.",
		"{film} hits {rival} in IMAX.",
		"A 20. {who} had nothing to do with it, but do take a bow.",
		"{film} gives {rival} twenty out of twenty.",
		"That 20 knocked {rival} into a different aspect ratio.",
		"“A stunning blow. Twenty stars.” ({rival}, from the floor.)",
		"{film} rolls a 20 and walks away without looking back.",
	}}
	one = &topic{kind: "one", news: common, most: 2, sober: "{film} rolls a 1 against {rival}.", witty: []string{
		"{film} rolls a 1. It’s a paper cut.",
		"A 1. {rival} asks if that was the rehearsal.",
		"{film} attacks {rival} with a strongly worded letter.",
		"One damage. That blow went straight to video.",
		"{film} rolls a 1. The book was better.",
		"A 1. {who} would like to see the die’s references.",
		"{film} deals 1 damage, in a brave and understated performance.",
		"Twenty sides, and {film} found that one.",
		"{rival} has been hit for 1 and will be informed by post.",
	}}
	// {film} has just fallen to where one roll can finish it.
	inRange = &topic{kind: "in-range", news: common, most: 1, sober: "{film} is on {hp} HP, within one roll of going out.", witty: []string{
		"{film} is on {hp} HP. One roll could do it now.",
		"{film}, on {hp} HP, says it’ll be right back.",
		"{hp} HP. {film} goes to check on that noise in the basement.",
		"{who}’s pick is within one roll of the exit.",
		"{film} enters its third act, on {hp} HP.",
	}}
)

// What fills a silence in the arena. "Most" and "least" are among those still standing.
var (
	// Only {film} has not been hit, after {n} turns.
	untouched = &topic{kind: "untouched", most: 1, sober: "{film} has not been hit in {n} turns.", witty: []string{
		"{n} turns, and nobody has touched {film}. Keep it down.",
		"{film} is still in its shrink-wrap.",
		"Not a scratch on {film}. It may have a stunt double.",
		"{who}’s pick is untouched, and avoiding eye contact.",
		"{film} is doing very well by standing extremely still.",
	}}
	// {film} has been hit the most: {n} times.
	magnet = &topic{kind: "magnet", most: 1, sober: "{film} has been hit {n} times.", witty: []string{
		"{film} has been hit {n} times. It’s nice to be popular.",
		"{n} hits on {film}. Technically, that makes it a hit film.",
		"{film} has taken {n} blows, and would like to call its agent.",
		"{n} hits on {who}’s pick. Someone check its back for a sign.",
		"{film} has been punched {n} times. A few more and it gets a free coffee.",
	}}
	// {film} has dealt the most damage: {n}.
	heavy = &topic{kind: "heavy", most: 1, sober: "{film} has dealt {n} damage.", witty: []string{
		"{film} has dealt {n} damage. There is no prize for this.",
		"{n} damage so far from {film}, which is going through something.",
		"{who}’s pick has dealt {n} damage. It was sold to us as a quiet night in.",
		"{film} has done {n} damage and is not insured.",
		"{n} damage so far from {film}. It has a very particular set of skills.",
	}}
	// {film} averages 6 a roll or less, and has dealt {n}.
	gentle = &topic{kind: "gentle", most: 1, sober: "{film} has dealt only {n} damage.", witty: []string{
		"{film} has dealt {n} damage in all. It’s more of a talker.",
		"{n} damage so far from {film}. Suitable for all ages.",
		"The die has given {film} just {n} in total. It’s a low-budget picture.",
		"{film} is trying non-violence: {n} damage all night.",
	}}
	healthiest = &topic{kind: "healthiest", most: 1, sober: "{film} has the most HP: {hp}.", witty: []string{
		"{film} leads on {hp} HP, and puts it down to clean living.",
		"If you’ve just joined us: {film} is ahead, and yes, this is how we decide.",
		"{who}’s pick has the most HP. Nobody look up the runtime yet.",
		"{film} is top, on {hp} HP. Experts credit the die.",
		"{film} has {hp} HP and has started doing interviews.",
	}}
	weakest = &topic{kind: "weakest", most: 1, sober: "{film} has the least HP: {hp}.", witty: []string{
		"{film} is bottom, on {hp} HP. It could use a training montage.",
		"{film} has the least HP, and prefers the term “cult classic”.",
		"{who}’s pick is last, on {hp} HP. Ahead of its time, perhaps.",
		"{film}, on {hp} HP, says it’s an honour just to be nominated.",
		"{film} has the least HP. It’s saving itself for the sequel.",
	}}
	// Of the last two, {film} has more HP.
	duel = &topic{kind: "duel", most: 2, sober: "{film} has {hp} HP, and {rival} has {rival hp}.", witty: []string{
		"{film} {hp}, {rival} {rival hp}. This sofa isn’t big enough for both.",
		"{film} leads {hp} to {rival hp}. The die declines to comment.",
		"{who} {hp}, {them} {rival hp}. Still friends, at time of writing.",
		"{hp} plays {rival hp}. {rival} says it has {film} right where it wants it.",
		"{film} is ahead, {hp} to {rival hp}. Our analyst says: roll high.",
	}}
	// Any blow at all.
	blow = &topic{kind: "blow", sober: "{film} hits {rival} for {roll}.", witty: []string{
		"{film} hits {rival} for {roll}. Creative differences.",
		"{film} has some notes for {rival}: {roll} of them.",
		"{roll} damage to {rival}. They’ll fix it in post.",
		"{film} rolls {a roll}, exactly as it practised.",
		"{rival} takes {roll}, and stays in character.",
		"{film} and {rival} discuss cinema. It costs {rival} {roll} HP.",
		"{film} hits {rival} for {roll}. Based on a true story.",
		"{who}’s pick hits {them}’s for {roll}. Please keep it on the screen.",
		"{film} does {roll} damage. The die remains impartial, and plastic.",
		"{rival} takes {roll}. It’s a metaphor, apparently.",
		"{film} pays homage to {rival}, in the face, for {roll}.",
	}}
)
