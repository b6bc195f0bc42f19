package commentary

// What is said of the race.
var (
	// One second in, with {n} films.
	offTheyGo = &topic{kind: "opener", news: rare, most: 1, sober: "{n} films are under way.", witty: []string{
		"And they’re off! {n} films, not one of them wearing a helmet.",
		"{n} films set out to find who has the best running time.",
		"They’re climbing! This is how the charts are really decided.",
		"{n} films, one way up. It’s just like Hollywood.",
		"And they’re away. We could have just voted.",
	}}
	// {film} has taken a clear lead from {rival}, having been last and adrift.
	lastToFirst = &topic{kind: "last-to-first", news: rare, most: 1, sober: "{film}, once last, now leads.", witty: []string{
		"{film} was last. Now it’s first. We missed the montage.",
		"From last to first: {film} is a sleeper hit.",
		"{who}’s pick was last, and now leads. Everyone always believed in it.",
		"{film} goes from last to first on word of mouth.",
	}}
	// {film} has taken a clear lead from {rival}, and has had one before.
	backInFront = &topic{kind: "lead-again", news: rare, most: 2, sober: "{film} is back in front.", witty: []string{
		"{film} is back in front, by popular demand.",
		"{film} Returns.",
		"Somehow, {film} has the lead again.",
		"{film} takes the lead back. It had only lent it.",
		"{who}’s pick is back on top, remastered.",
	}}
	// {film} has taken a clear lead from {rival}.
	takesLead = &topic{kind: "lead", news: rare, most: 3, sober: "{film} takes the lead from {rival}.", witty: []string{
		"{film} takes the lead. {rival} is now a supporting role.",
		"{film} is number one at the box office.",
		"{who}’s pick hits the front. Act natural.",
		"The lead has been recast: it’s {film}.",
		"{film} goes top, and forgets its old friends at once.",
		"{film} leads. {rival} blames the marketing.",
		"Plot twist: {film} is in front.",
	}}
	halfway = &topic{kind: "halfway", news: rare, most: 1, sober: "{film} leads at halfway.", witty: []string{
		"{film} wins the first half. There will be no intermission.",
		"{film} is first to halfway, where there is no prize.",
		"Halfway. {who}’s pick leads into the difficult second act.",
		"{film} is first to halfway, about when someone usually falls asleep.",
	}}
	// {film} leads {rival} with lastPush to go.
	homeStretch = &topic{kind: "home-stretch", news: rare, most: 1, sober: "Near the top, {film} leads {rival}.", witty: []string{
		"{film} gets to the last act first. {rival} wants a rewrite.",
		"Last reel! {film} got here first, with {rival} in the mirror.",
		"{who}’s pick starts the last push ahead of {them}’s. Nobody blink.",
		"{film} can see the top. {rival} can see {film}.",
	}}
	leaderSlips = &topic{kind: "leader-slips", news: common, most: 2, sober: "{film}, in the lead, slips.", witty: []string{
		"{film} leads, and stops to sign autographs.",
		"The leader slips! {film} looked down.",
		"{film} is in front, and buffering.",
		"{who}’s pick is leading, so naturally it tries a cliffhanger.",
		"{film} slips. Fame came too quickly.",
	}}
	// The {nth} slip of {film}.
	slips = &topic{kind: "slips", news: common, most: 1, sober: "{film} slips for the {nth} time.", witty: []string{
		"Slip number {n} for {film}. It’s the gloss finish.",
		"{film} slips for the {nth} time. The blooper reel is coming along.",
		"{n} slips. {film} insists on doing its own stunts.",
	}}
	// The {nth} surge of {film}.
	surge = &topic{kind: "surge", news: common, most: 1, sober: "{film} surges for the {nth} time.", witty: []string{
		"Surge number {n} for {film}. Somebody is sitting on the remote.",
		"{film} surges again. Someone test that popcorn.",
		"{film} skips the intro, for the {nth} time.",
	}}
	neckAndNeck = &topic{kind: "neck-and-neck", most: 2, sober: "{film} and {rival} are almost level in front.", witty: []string{
		"{film} and {rival} are neck and neck, without a neck between them.",
		"You couldn’t get a ticket stub between {film} and {rival}.",
		"{film} and {rival} are side by side, and not speaking.",
	}}
	runaway = &topic{kind: "runaway", most: 1, sober: "{film} is well ahead.", witty: []string{
		"{film} is well clear. It’s an advance screening.",
		"{film} is so far ahead that it counts as a spoiler.",
		"{rival} would like {film} to send a postcard.",
	}}
	backMarker = &topic{kind: "back-marker", most: 2, sober: "{film} is at the back.", witty: []string{
		"{film} is last. It’s a slow burn.",
		"{film} is at the back, taking in the cinematography.",
		"{who}’s pick is last. It gets good after the first hour.",
		"{film} is last, and calling it the extended edition.",
		"{film}’s release has been delayed.",
	}}
	// A clear lead has changed hands {n} times.
	leadChanges = &topic{kind: "lead-changes", most: 1, sober: "The lead has changed {n} times.", witty: []string{
		"{n} changes of lead so far. This plot needs a diagram.",
		"The lead has been recast {n} times. It’s a troubled production.",
	}}
	inFront = &topic{kind: "in-front", sober: "{film} leads {rival}.", witty: []string{
		"{film} is in front. It has always wanted to be top of a list.",
		"{who}’s pick leads. Nobody look up the runtime yet.",
		"{film} leads, and is already planning the sequel.",
		"{film} leads {rival}. Don’t try this at home. Well, you are.",
		"{rival} is second, and calls it building suspense.",
		"{film} first, {rival} second, gravity a close third.",
	}}
	// True at any time, for when no lead would outlast its caption.
	climbing = &topic{kind: "climbing", sober: "The climb goes on.", witty: []string{
		"Our analyst says the key to this race is to go up.",
		"If you’ve just joined us: yes, this is how we decide.",
		"No CGI here. These are real posters, really climbing.",
		"Shouting makes no difference, but please continue.",
		"Every one of these films is described as uplifting.",
		"Gravity is not competing tonight, but sends its regards.",
		"This scene was much shorter in the book.",
	}}
	wonByNose = &topic{kind: "win-photo", news: result, sober: "{film} wins, narrowly, from {rival}.", witty: []string{
		"{film} wins by the thickness of the paper!",
		"{film}, by a whisker! {rival} wants to see the envelope.",
		"{film} wins by a corner. {them}, we’re so sorry.",
	}}
	wonFromLast = &topic{kind: "win-from-last", news: result, sober: "{film} wins, having once been last.", witty: []string{
		"{film} was last, and it wins! The film rights are available.",
		"From last place to the top: {film}. Never leave before the end.",
		"{film} wins from the back. {who} would like it known that this was the plan.",
	}}
	wonRace = &topic{kind: "win", news: result, sober: "{film} is first to the top.", witty: []string{
		"{film} wins! Made it, Ma: top of the world.",
		"{film} tops the chart. {who}, it had better be good.",
		"{film} wins, with the shortest running time of the night.",
		"{film} wins, and has no plan for getting down.",
	}}
)
