package commentary

// What is said of the club's past. {who} and {them} are one person each, and always known.
var (
	// {who}'s pick has knocked out {them}'s for the {nth} time.
	rivalry = &topic{kind: "rivalry", news: rare, plain: "{rival} is out: the {nth} time that {who}’s pick has beaten {them}’s.", witty: []string{
		"{who} has knocked out {them} for the {nth} time. It’s a franchise.",
		"{who} versus {them}, part {n}. Same ending: {rival} is out.",
		"That’s {n} of {them}’s picks that {who} has seen off. The die loves a running gag.",
		"{rival} is out. {who} has now done this to {them} {n} times.",
	}}
	// In the club's last fight, {them}'s pick knocked out {who}'s. Now it is the other way round.
	payback = &topic{kind: "payback", news: rare, plain: "{rival} is out. In the last fight, {them}’s pick beat {who}’s.", witty: []string{
		"{rival} is out. That’s for last time, {them}. Love, {who}.",
		"Last fight, {them} knocked out {who}. {film} brought the receipt.",
		"{who} has got {them} back for the last fight. {rival} was just in the way.",
	}}
	// {who} has lost on {n} nights since their last win, and {film} is still in.
	stillWaiting = &topic{kind: "still-waiting", plain: "{who}, who picked {film}, has lost {n} nights running.", witty: []string{
		"{who} has gone {n} nights without a win. The die has no idea who that is.",
		"{n} nights without a win for {who}. Sadly, dice don’t do character arcs.",
		"{film} is carrying {n} nights of {who}’s hopes. Lift with the knees.",
	}}
	// It is the {nth} try for {film}, which is still in.
	tryingAgain = &topic{kind: "trying-again", plain: "This is the {nth} try for {film}.", witty: []string{
		"It’s the {nth} try for {film}. It has its own parking space.",
		"{film} is on its {nth} try. We could have watched it by now.",
		"This is visit number {n} for {film}. It knows where we keep the mugs.",
	}}
)
