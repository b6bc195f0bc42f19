package commentary

// What is said in the arena of a blow that leaves its target standing. {film} rolled it, unless a comment says
// otherwise.
var (
	// The first turn of a fight between {n} films.
	opener = &topic{kind: "opener", news: vital, plain: "{n} films are in the arena.", witty: []string{
		"{n} films, one sofa. We could have just voted.",
		"Tonight’s judge has twenty faces and no taste.",
		"Talks have broken down. The posters will take it from here.",
		"Years of work by hundreds of artists, and it comes down to this.",
		"In a world where nobody could pick a film…",
		"Rated PG, for sustained paper violence.",
		"Other people scroll for forty minutes. We have this.",
		"The die has seen none of these films, and is ready to rule.",
		"The following is based on a true argument.",
		"The first rule of film club: everybody gets punched.",
		"Please silence your phones. Shouting is fine.",
		"A reminder that each of these was somebody’s idea of a quiet night in.",
		"No posters were consulted in the making of this fight.",
		"Any resemblance to a sensible way of choosing is purely coincidental.",
		"The critics have had their say. Now for the gloves.",
	}}
	// {film}, which is not the hero, has lasted over {n} turns on its present HP, which is low.
	holdsOn = &topic{kind: "holds-on", news: rare, most: 2, plain: "{film} has lasted over {n} turns on {hp} HP.", witty: []string{
		"Meanwhile, {film} has lasted over {n} turns on {hp} HP. Nobody sneeze.",
		"{film} has gone over {n} turns on {hp} HP by standing very still.",
		"Over {n} turns on {hp} HP. {film} is now legally a bookmark.",
		"Has anyone noticed {film}? Over {n} turns on {hp} HP. Don’t point.",
		"{film} has had {hp} HP for over {n} turns, and is making it last.",
		"Over {n} turns on {hp} HP. {film} is not dead yet, and thinks it’ll go for a walk.",
		"{who}’s pick has survived over {n} turns on {hp} HP and one drawing pin.",
		"{film}, on {hp} HP for over {n} turns, is hoping to be taken for scenery.",
		"{film} has hung on for over {n} turns with {hp} HP. Somebody close that window.",
	}}
	// The same roll came {n} times running.
	echo = &topic{kind: "echo", news: rare, plain: "That was {a roll}, {n} times running.", witty: []string{
		"That was {a roll}, {n} times running. The die does have other sides.",
		"{roll}, {roll} and {roll} again. Even the die does remakes.",
		"That was the {nth} {roll} in a row. It’s Groundhog Day. It’s Groundhog Day.",
	}}
	twoTwenties = &topic{kind: "two-twenties", news: rare, plain: "That was a second 20 in a row.", witty: []string{
		"Two 20s in a row: the rare sequel as good as the original.",
		"Back-to-back 20s. There goes the effects budget.",
		"{film} saw that 20, and said: “I’ll have what she’s having.”",
	}}
	twoOnes = &topic{kind: "two-ones", news: rare, plain: "That was a second 1 in a row.", witty: []string{
		"Two 1s in a row. Nobody asked for that sequel.",
		"{film} saw that 1 and made a shot-for-shot remake.",
		"A 1, then a 1. The die was briefly on strike.",
	}}
	// It was the {nth} 20 of {film}.
	encore = &topic{kind: "encore", news: rare, plain: "That was the {nth} 20 for {film}.", witty: []string{
		"That was the {nth} 20 for {film}. It’s being typecast.",
		"That was 20 number {n} for {film}. The die denies knowing {who}.",
		"{film} rolled its {nth} 20, and is planning a box set.",
	}}
	// {film} was hit, and it was the {nth} roll that could have finished it.
	nineLives = &topic{kind: "nine-lives", news: rare, plain: "{film} has survived {n} rolls that could have put it out.", witty: []string{
		"{film} has survived {n} rolls that could have ended it. Is it laminated?",
		"That was escape number {n}. {film} has more endings than Tolkien.",
		"{film} has had {n} close calls, and still won’t take the hint.",
	}}
	// {n} rolls running were highRoll or more, by anybody.
	highRun = &topic{kind: "high-run", news: common, plain: "That was {n} rolls running of 15 or more.", witty: []string{
		"That was {n} huge rolls running. Who let Michael Bay in?",
		"{n} big rolls in a row there. That bit goes in the trailer.",
		"After those {n} rolls, the age rating has gone up.",
		"Those {n} rolls were brought to you in IMAX.",
	}}
	// {n} rolls running were lowRoll or less, by anybody.
	lowRun = &topic{kind: "low-run", news: common, plain: "That was {n} rolls running of 5 or less.", witty: []string{
		"That was {n} tiny rolls running: the die’s arthouse period.",
		"{n} feeble rolls in a row there. Critics called it a slow burn.",
		"Those {n} rolls were more of a character study.",
		"We apologise for those {n} rolls, which were a pillow fight.",
		"Those {n} blows went straight to video.",
	}}
	// {film} was the target {n} turns running.
	pileOn = &topic{kind: "pile-on", news: common, plain: "{film} was the target {n} turns running.", witty: []string{
		"That was {n} in a row on {film}. Everyone’s a critic.",
		"{film} was hit {n} times running. It’s random, {who}. We checked.",
		"{film} got review-bombed there: {n} hits in a row.",
		"{n} straight hits on {film}. Was it something it said?",
		"{film} took {n} in a row. Technically, that makes it a hit film.",
		"For {n} turns, {film} brought everyone together. Against it.",
	}}
	// {film} hit {rival} on {n} of its turns running.
	grudge = &topic{kind: "grudge", news: common, plain: "{film} drew {rival} on {n} turns running.", witty: []string{
		"{film} went for {rival} on {n} straight turns. Something happened last summer.",
		"{film} hit {rival} on {n} straight turns. We don’t have time for this subplot.",
		"{who}’s pick went for {them}’s {n} times running. The die ships them.",
	}}
	// {film} took its first hit, from {rival}, on turn {n}.
	firstScratch = &topic{kind: "first-scratch", news: common, plain: "{film} took its first hit on turn {n}.", witty: []string{
		"It took {n} turns for anybody to notice {film}.",
		"{film} is no longer in mint condition.",
		"That was the first hit on {film}. It thought it was in the audience.",
		"{rival} found {film} hiding behind the sofa.",
		"A first scratch on {film}. There goes {who}’s deposit.",
	}}
)

// What fills a silence in the arena.
var (
	// Only {film} has not been hit.
	untouched = &topic{kind: "untouched", plain: "{film} has not been hit.", witty: []string{
		"{film} is still in its shrink-wrap.",
		"Not a scratch on {film}. It may have a stunt double.",
		"{who}’s pick is untouched, and avoiding eye contact.",
		"Nobody has touched {film}. Keep it down.",
	}}
	// {film} has the most HP, and is not the hero.
	healthiest = &topic{kind: "healthiest", plain: "{film} has the most HP.", witty: []string{
		"{film} has the most HP, and puts it down to clean living.",
		"{film} leads, through no fault of its own.",
		"{who}’s pick is in front. Act natural.",
		"{film} is ahead, and already thanking the Academy.",
		"{film} leads. Experts credit the die.",
		"{film} is top, and has started doing interviews.",
		"{film} leads, and wants to know why it isn’t the hero.",
	}}
	// True of any fight at any time.
	aside = &topic{kind: "aside", most: 2, plain: "The fight goes on.", witty: []string{
		"If you’ve just joined us: yes, this is how we decide.",
		"Our analyst says the key to this fight is the bigger numbers.",
		"The die remains impartial, and plastic.",
		"This scene was much shorter in the book.",
		"Cannes does it this way too, behind closed doors.",
		"It’s all a metaphor, apparently.",
		"No CGI here. These are real posters, really hitting each other.",
		"Scorsese has been asked whether this is cinema.",
	}}
)
