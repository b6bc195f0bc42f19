package commentary

// What is said of a knockout that does not end the fight. Only the first two are said while the fallen fighter's
// film has another copy standing.
var (
	// {film} was knocked out by {rival}, a copy of the same film.
	friendlyFire = &topic{kind: "friendly-fire", news: exit, sober: "{film} is out, to another copy of the same film.", witty: []string{
		"{rival} knocks out {film}. It’s a gritty reboot.",
		"{film} is knocked out by itself. Very Fight Club.",
		"Same film, {rival}. Same film!",
		"{film} has been replaced by the director’s cut.",
	}}
	// {film} is out, but another copy stands.
	spare = &topic{kind: "spare", news: exit, sober: "{film} is out. Another copy is still in.", witty: []string{
		"{film} is out. Luckily, there’s a backup.",
		"{rival} knocks out {film}. The understudy is warming up.",
		"{film} is gone, but other copies are available.",
		"That was {film}. This is why we print spares.",
	}}
	// {film} has its third knockout.
	hatTrick = &topic{kind: "hat-trick", news: exit, most: 1, sober: "{rival} is out. That is three knockouts for {film}.", witty: []string{
		"{rival} makes three. {film} has completed the trilogy.",
		"Three knockouts for {film}. It’s a slasher now.",
		"A hat-trick for {film}. It gets to keep the die.",
		"{who}’s pick has three knockouts. Somebody should have a word.",
	}}
	// {film} scored it with thread HP or fewer.
	lastLegs = &topic{kind: "last-legs", news: exit, most: 1, sober: "{film}, on {hp} HP, puts {rival} out.", witty: []string{
		"{film}, on {hp} HP, takes out {rival}. From a stretcher.",
		"{rival} is beaten by a film with {hp} HP. That stays on the record.",
		"{film} has {hp} HP and nothing to lose. {rival} had something.",
		"Never turn your back on {hp} HP. {film} gets {rival}.",
	}}
	// {film} needed {n}, thread or less, and rolled highRoll or more.
	overkill = &topic{kind: "overkill", news: exit, most: 1, sober: "{rival} is out. {film} needed {n} and rolled {roll}.", witty: []string{
		"{film} needed {n} and rolled {roll}. {rival} is now confetti.",
		"{rival} had {n} HP. The {roll} was just for the cameras.",
		"{roll} damage, for {n} HP. {film} says keep the change.",
		"{rival} is out, and so are its sequels. It only had {n} HP!",
		"{n} would have done, {film}. Think of the carpet.",
	}}
	// {film} rolled just what it needed.
	exact = &topic{kind: "exact", news: exit, most: 1, sober: "{film} needed {a roll} and rolled it. {rival} is out.", witty: []string{
		"{film} pays for {rival} in exact change.",
		"Needed {roll}, rolled {roll}. {film} has read the script.",
		"Exactly {roll}. {rival} is out, on time and on budget.",
		"{film} knocks out {rival} with zero waste. Very sustainable.",
		"{roll} needed, {roll} delivered. {rival} signs for it.",
		"Exactly enough. {them}, the die measured twice.",
	}}
	// {film} is out, and had the most backers: {n}.
	favouriteOut = &topic{kind: "favourite-out", news: exit, most: 1, sober: "{film}, the favourite, is out.", witty: []string{
		"{film} had {n} backers. So much for democracy.",
		"The favourite is out! {film} is a box-office bomb.",
		"{n} people wanted {film}. The die was not one of them.",
		"{rival} knocks out the favourite. {who}, form a support group.",
		"{film} wins the popular vote and loses the fight.",
	}}
	// {film} knocked out the last fighter to have hit it.
	revenge = &topic{kind: "revenge", news: exit, most: 1, sober: "{film} puts out {rival}, the last film to hit it.", witty: []string{
		"{rival} hit {film}. {film} remembered.",
		"{film} strikes back. {rival} is out.",
		"{film} II: This Time It’s Personal. {rival} is out.",
		"{rival} was the last to hit {film}, and won’t be doing that again.",
		"Revenge is a dish best served as {a roll}. Goodbye, {rival}.",
		"{film} returns {rival}’s call.",
		"{rival} really shouldn’t have touched {film}’s dog.",
		"Hello. Its name is {film}. You hit it, {rival}. Prepare to lose.",
		"{film} looked for {rival}, found {rival}, and rolled {a roll}.",
		"{them}’s pick hit {who}’s, and has just met the consequences.",
	}}
	// {film} is the first out.
	firstOut = &topic{kind: "first-out", news: exit, most: 1, sober: "{film} is the first out, to {rival}.", witty: []string{
		"{film} is first out. In this cut, it’s a cameo.",
		"First out: {film}. {who}, you’re free to get the snacks.",
		"{film} goes first, so that we know the stakes are real.",
		"{film} is first out, and gets the best seat for the rest.",
		"{rival} opens the scoring. {film} was wearing a red shirt.",
		"{film} leaves first, to beat the traffic.",
		"{film} is out before the title sequence. Very Scream.",
		"First to fall: {film}. Played, we assume, by Sean Bean.",
		"{film} is out. {who} will now be supporting whoever’s winning.",
		"{film} goes first, and will be missed until the next roll.",
		"{rival} gets the first knockout. {film} gets a lovely fruit basket.",
		"{film} is the first out. Thank you, we’ll be in touch.",
		"{film} is out first. It was always more of a short.",
	}}
	// Two films are left, and {film} has at least the HP of {rival}.
	finalTwo = &topic{kind: "last-two", news: exit, most: 1, sober: "Two are left: {film} and {rival}.", witty: []string{
		"It’s {film} or {rival}. Make your peace with both.",
		"{film} versus {rival}: the crossover nobody asked for.",
		"{who} versus {them}. Everyone else, pick a side.",
		"Two posters enter, one poster leaves: {film} or {rival}.",
		"{film} on {hp}, {rival} on {rival hp}. Cue the tumbleweed.",
		"{film} or {rival}. One of these is your evening.",
		"It’s down to {film} and {rival}. There can be only one.",
		"{film}. {rival}. One die. Coming this minute.",
		"{who} and {them} are left. Please don’t sit next to each other.",
		"And the nominees are: {film}, and {rival}.",
	}}
	// {film} is out, to {rival}, and {n} fighters stand.
	knockout = &topic{kind: "knockout", news: exit, sober: "{film} is out, to {rival}.", witty: []string{
		"That’s a wrap on {film}.",
		"{film} is no longer available in your region.",
		"{rival} leaves {film} on the cutting-room floor.",
		"{film} has been written off for tax purposes.",
		"{film} is out. {who}, it’s not you, it’s the die.",
		"{film} goes back on the watchlist, where it will be very happy.",
		"{rival} gives {film} two thumbs down, quite hard.",
		"{film} is out. Please recycle responsibly.",
		"Roll credits on {film}. And then there were {n}.",
		"{film} is leaving to spend more time with its franchise.",
		"{who}’s pick is out. The die sends its regards.",
		"{film} has been cancelled by {rival}.",
		"{film} is out. We’ll always have the trailer.",
		"Are you still watching, {film}? No. No, it is not.",
		"{film}: coming soon. Just not tonight.",
		"Spoiler: {film} doesn’t make it.",
		"{rival} shows {film} the exit, here, here and here.",
	}}
)

// What is said of the last blow. {film} has won, and {rival} has just fallen.
var (
	// The last two were copies of one film.
	wonTwice = &topic{kind: "win-copies", news: result, sober: "{film} is the last copy standing.", witty: []string{
		"{film} beats {rival}. We’d have watched it either way.",
		"{film} wins a fight with itself. That’s called character growth.",
		"{film} wins. It is also the runner-up, and a sore loser.",
	}}
	wonByThread = &topic{kind: "win-thread", news: result, sober: "{film} wins with {hp} HP left.", witty: []string{
		"{film} wins on {hp} HP! Carry it to the TV, gently.",
		"{hp} HP! {film} wins, and would like to lie down.",
		"{film} wins on {hp} HP. If this were a film, you’d walk out.",
		"{who}’s pick wins on {hp} HP. Never in doubt.",
		"{film} wins with {hp} HP to spare. Plenty.",
	}}
	wonExactly = &topic{kind: "win-exact", news: result, sober: "{film} needed {a roll}, rolled it, and wins.", witty: []string{
		"Needed {roll}, rolled {roll}. {film} wins in one take.",
		"{film} wins with exactly enough. Who wrote this?",
		"{film} needed {a roll} and declined to show off. It wins.",
		"On the nose! {film} wins with the exact fare.",
		"Exactly {roll}! {film} sticks the landing.",
	}}
	// {film} had been {n} HP behind {rival} when they were the last two.
	wonFromBehind = &topic{kind: "win-turnaround", news: result, sober: "{film} wins, from {n} HP behind.", witty: []string{
		"{film} wins from {n} HP down. The montage worked!",
		"{n} HP behind, and {film} wins. The film rights are available.",
		"{rival} led by {n}. {film} wins. Never leave before the end.",
		"From {n} HP down! {who} would like it known that this was the plan.",
	}}
	// {rival} had a roll to win.
	wonReprieved = &topic{kind: "win-reprieve", news: result, sober: "{film} wins, after {rival} had a roll to do so.", witty: []string{
		"{rival} had a roll to win it. {film} says thank you very much.",
		"{rival} could have won. That’s for the director’s commentary. It’s {film}!",
		"{film} wins. Always finish off the monster, {rival}.",
		"{film} wins. In the alternate ending, {rival} rolled higher.",
		"{film} wins! {them}, try not to think about that roll.",
		"There’s been a mistake: it’s not {rival}. {film}, you won.",
	}}
	// {film} has rout HP or more.
	wonEasily = &topic{kind: "win-rout", news: result, sober: "{film} wins with {hp} HP left.", witty: []string{
		"{film} wins with {hp} HP left, and asks when the fight starts.",
		"{film} wins on {hp} HP. Condition: used, very good.",
		"{film} wins on {hp} HP. That wasn’t a fight, it was a press tour.",
		"{film} wins with {hp} HP. {rival} was technically present.",
		"{hp} HP to spare. {film} didn’t even take its coat off.",
		"{who}’s pick wins with {hp} HP unused. They don’t carry over.",
	}}
	wonFight = &topic{kind: "win", news: result, sober: "{film} wins with {hp} HP left.", witty: []string{
		"{film} wins! It would like to thank the die, and nobody else.",
		"And the award for Last Poster Standing goes to {film}.",
		"{film} wins. {who}, it had better be good.",
		"{film} wins, by the only review that counts.",
		"The die has spoken, and it said {film}.",
		"{film} wins. No refunds.",
		"{film} wins. Somebody find the remote.",
		"{film} wins, and now has to be watched. It hadn’t thought this far.",
		"It’s {film}! {who} accepts full responsibility.",
		"{film} wins. Complaints to the die, in writing.",
		"{rival} falls, and {film} gets the green light.",
		"Fin. Or, for {film}, the beginning.",
		"{film} beats {rival}, settling that argument in film studies.",
	}}
)
