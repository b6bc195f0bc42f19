package commentary

// The first sentence of the last line says who won, for whom and how. It has no jokes, and gives the line its kind.
var (
	won = &topic{kind: "win", plain: "{wins}."}
	// It had been on its last few HP for {n} turns.
	wonHoldingOn = &topic{kind: "win-holding-on", plain: "{wins}, after {n} turns on {hp} HP!"}
	// No winner of the club's has had fewer HP left.
	wonByRecord = &topic{kind: "record", plain: "{wins} on {hp} HP, a club record!"}
	wonBySliver = &topic{kind: "win-thread", plain: "{wins}, on {hp} HP!"}
	// It had been {n} HP behind in the last two.
	wonFromBehind = &topic{kind: "win-turnaround", plain: "{wins}, from {n} HP down!"}
	wonExactly    = &topic{kind: "win-exact", plain: "{wins}, with exactly the {roll} it needed."}
	wonEasily     = &topic{kind: "win-rout", plain: "{wins}, with {hp} HP to spare."}
	wonByNose     = &topic{kind: "win-photo", plain: "{wins}, by a whisker!"}
	wonFromLast   = &topic{kind: "win-from-last", plain: "{wins}, from last place!"}
	// Its one backer had lost on {n} nights, and never won.
	firstWin = &topic{kind: "first-win", plain: "{wins}: a first win, after {n} nights!"}
	// Its one backer had lost on {n} nights since their last win.
	waitOver  = &topic{kind: "wait-over", plain: "{wins}, after a wait of {n} nights!"}
	wonAtLast = &topic{kind: "win-at-last", plain: "{wins}, at the {nth} try!"}
)

// The second sentence ends the thread. {film} has won. A plain ending may be empty.
var (
	// The hero won.
	heroEnding = &topic{news: vital, hero: true, witty: []string{
		"Our hero lived! We’re as surprised as it is.",
		"Our hero rides into the sunset, and is asked to come back and be watched.",
		"It’s the hero. Critics are calling it predictable.",
		"Our hero gets the medal, the kiss and the HDMI cable.",
		"That’ll do, hero. That’ll do.",
		"Our hero has saved the day, and now has to fill the evening.",
		"We called it the hero, and would like that remembered.",
		"Our hero punches the air. Freeze frame. Credits.",
	}}
	// The hero won, after the worst start.
	underdogEnding = &topic{news: vital, hero: true, plain: "It had had the worst start.", witty: []string{
		"After that start! Our hero’s film rights are available.",
		"Worst start, last standing. If our hero were a film, you’d walk out.",
		"Our hero says that getting hit early was the plan.",
		"Nobody puts our hero in a corner. Well, not for long.",
	}}
	// The hero won, after the best start.
	frontRunnerEnding = &topic{news: vital, hero: true, plain: "It had had the best start.", witty: []string{
		"Our hero started well and ended well, and has learned nothing.",
		"We kept waiting for our hero’s downfall. It’s in the deleted scenes.",
		"Pride came before no fall at all. Well done, hero.",
	}}
	// The hero won, and {rival} was its nemesis.
	feudEnding = &topic{news: vital, hero: true, plain: "It has outlasted its old rival, {rival}.", witty: []string{
		"Our hero will be sending {rival} a signed poster.",
		"And our hero’s nemesis, {rival}, has to sit through it.",
		"Our hero forgives {rival}, now that it’s easy.",
		"Our hero says it was never about {rival}. It was.",
	}}
	// The last blow knocked out the hero.
	tragicEnding = &topic{news: vital, hero: true, plain: "{hero} lasted until the final blow.", witty: []string{
		"Our hero dies at the end. It’s European.",
		"Our hero lost the final. So did Rocky, and he got five sequels.",
		"Our hero falls in the last scene. The studio wants a reshoot.",
		"It turns out we were following the wrong film.",
		"Our hero wins only the moral victory, which we won’t be watching.",
		"There was room on that door for our hero, too.",
		"Our hero came second, and found the real prize was the friends it punched.",
		"Forget it, hero. It’s movie night.",
		"In the alternate ending, our hero rolled higher.",
		"Our hero could have been a contender. In fairness, it was.",
		"Twist: our hero was a supporting character all along.",
		"Our hero will be back. Possibly next week.",
		"Our hero exits in the last reel, with an eye on awards season.",
	}}
	// The film that knocked out the hero, earlier, has won.
	villainEnding = &topic{news: vital, hero: true, plain: "It had put out {hero} on the way.", witty: []string{
		"Yes, the villain. This must be the middle of a trilogy.",
		"It killed our hero, and its punishment is a screening.",
		"The villain gets away with it. Very seventies.",
		"Crime pays. Sorry, {hero}.",
		"We’ll be hissing the villain for the whole running time.",
		"The villain would like to thank {hero}, for going quietly.",
		"The villain’s limp has vanished on the way to the car.",
		"We’d like to withdraw the word “villain”, and say how well it looks.",
		"The villain is having an old friend for dinner. It’s {hero}.",
		"The villain did say it was inevitable.",
	}}
	// The film that knocked out the villain, {rival}, has won.
	avengerEnding = &topic{news: vital, hero: true, plain: "It put out {rival}, which had beaten {hero}.", witty: []string{
		"It avenged {hero}, and is keeping the fee.",
		"The villain is beaten, and {hero} nods from the clouds.",
		"It got the villain, so it was the hero all along. We always said so.",
		"It dedicates this to {hero}, but won’t be sharing the screen.",
		"Our hero is avenged, and gets a nice mention in the credits.",
		"Hero dead, villain dead, sidekick gets the spin-off.",
		"It did this for {hero}. Also for itself. Mainly for itself.",
		"Revenge for {hero}, served cold, with snacks.",
		"Avenger, assembled. Some tape was needed.",
		"The villain is gone, and {hero} may appear as a blue ghost.",
		"Good has triumphed over {rival}, which is probably a perfectly nice film.",
	}}
	// The hero, the villain and the avenger are all out.
	sequelEnding = &topic{news: vital, hero: true, plain: "{hero}, which we followed, went out earlier.", witty: []string{
		"Remember {hero}? This began as its story.",
		"Hero, villain and avenger are all dead. Shakespeare would be proud.",
		"None of the original cast returned. Our thoughts are with {hero}.",
		"It wasn’t following the hero plot, and asks what it missed.",
		"Loosely based on a story about {hero}.",
		"That’s a long way from {hero}. The plot had several writers.",
		"Our hero, {hero}, gets an “and” in the credits.",
		"We followed {hero}, and apologise for the detour.",
		"Everyone with a storyline is out. Let that be a lesson, {hero}.",
		"Our hero’s killer’s killer has been seen off too. There will be a diagram.",
	}}
	// The hero lost, and another copy of its film won.
	doubleEnding = &topic{news: vital, hero: true, witty: []string{
		"Our hero didn’t make it, but its stunt double did.",
		"Our hero lost, and has been recast with an identical twin.",
		"Not our hero, but the same film. It’s The Prestige.",
	}}
	// The fight ended before it had a hero.
	plainEnding = &topic{news: vital, witty: []string{"It was more of a short."}}
)
