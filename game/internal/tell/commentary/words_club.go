package commentary

// What is said of the club's past. {who} and {them} are one person each, and always known.
var (
	// {who} had picked on {n} nights, and never won.
	firstWin = &topic{kind: "first-win", news: result, sober: "{film} wins: the first win for {who}, after {n} nights.", witty: []string{
		"{film} wins, and after {n} nights {who} is on the board!",
		"A first win for {who}! {film} does what {n} nights could not.",
		"{film} wins. {who}: an overnight success, after {n} nights.",
	}}
	// {who} had picked on {n} nights since their last win.
	waitOver = &topic{kind: "wait-over", news: result, sober: "{film} wins, ending {n} nights without a win for {who}.", witty: []string{
		"{film} wins! After {n} nights, the die remembers {who}.",
		"{n} nights without a win, and now this. {who}, it’s {film}!",
		"{film} wins, in the long-awaited return of {who}. {n} nights!",
		"{film} ends {who}’s wait at {n} nights. Speech! No, not really.",
	}}
	// It is the {nth} try for {film}.
	wonAtLast = &topic{kind: "win-at-last", news: result, sober: "{film} wins at the {nth} try.", witty: []string{
		"{film} wins at the {nth} try. Now we never have to hear of it again.",
		"Take {n}, and {film} finally gets it. Print that!",
		"{film} escapes development hell, at the {nth} attempt.",
	}}
	// No winner in the arena has had fewer HP left.
	wonByRecord = &topic{kind: "record", news: result, sober: "{film} wins on {hp} HP, the club’s narrowest win.", witty: []string{
		"{film} wins on {hp} HP: the narrowest win in club history!",
		"A club record! Nobody has won on as little as {film}’s {hp} HP.",
	}}
	// {who}'s pick has knocked out {them}'s for the {nth} time.
	rivalry = &topic{kind: "rivalry", news: exit, most: 1, sober: "{rival} is out: the {nth} time that {who}’s pick has beaten {them}’s.", witty: []string{
		"{who} knocks out {them} for the {nth} time. It’s a franchise.",
		"{who} versus {them}, part {n}. Same ending. {rival} is out.",
		"That’s {n} of {them}’s picks that {who} has seen off. The die loves a running gag.",
		"{rival} is out. {who} has now done this to {them} {n} times.",
		"{who} gets {them} again: {n} times now. Separate cars home?",
	}}
	// In the club's last fight, {them}'s pick knocked out {who}'s.
	payback = &topic{kind: "payback", news: exit, most: 1, sober: "{rival} is out. In the last fight, {them}’s pick beat {who}’s.", witty: []string{
		"Last fight, {them} knocked out {who}. {film} brings the receipt.",
		"{who} has waited since the last fight for this, {them}. {rival} is out.",
		"{who} gets {them} back for the last fight. {rival} was just in the way.",
		"{rival} is out. That’s for last time, {them}. Love, {who}.",
	}}
	// {who} has picked on {n} nights since their last win, and {film} is still in.
	stillWaiting = &topic{kind: "still-waiting", most: 1, sober: "{who}, who picked {film}, has had no win in {n} nights.", witty: []string{
		"{who} has had no win in {n} nights. The die has no idea who that is.",
		"{n} nights without a win for {who}. No pressure, {film}.",
		"{film} carries the hopes of {who}, {n} nights without a win. It is made of paper.",
		"No win in {n} nights for {who}. Sadly, dice don’t do character arcs.",
	}}
	// It is the {nth} try for {film}, which is still in.
	tryingAgain = &topic{kind: "trying-again", most: 1, sober: "This is the {nth} try for {film}.", witty: []string{
		"It’s the {nth} try for {film}. It has its own parking space.",
		"{film}, take {n}. It knows where we keep the mugs.",
		"{film} is on its {nth} try. We could have watched it by now.",
	}}
)
