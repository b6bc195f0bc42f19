package commentary

// The race's thread. {film} is the hero, except in an ending, where it is the winner.
var (
	// It was last when the field had spread out.
	slowStarter = &topic{kind: premiseKind, news: vital, plain: "{film} had the slowest start. We follow it from here.", witty: []string{
		"{film} had the slowest start. By law, that makes it our hero.",
		"Our hero is {film}, which started last. It gets good after the first hour.",
		"{film} stayed for the trailers and set off last. Our hero!",
		"Slowest away: {film}, our hero. We’ve all read the one about the tortoise.",
		"Our hero is {film}. {who} calls that start a slow burn.",
		"{film} began at the back, taking in the cinematography. There’s our hero.",
	}}
	raceHeroLeads = &topic{kind: "hero-leads", news: rare, hero: true, plain: "{film}, once last, now leads.", witty: []string{
		"Our hero leads! {film} was last, and we missed the montage.",
		"From last to first: our hero, {film}, is a sleeper hit.",
		"Our hero is in front, and has forgotten its old friends at the back.",
		"Our hero leads, entirely on word of mouth.",
	}}
	// It is in the front half.
	raceHeroClimbs = &topic{kind: "hero-climbs", news: rare, hero: true, plain: "{film} has climbed into the front half.", witty: []string{
		"Our hero, {film}, is in the front half. Cue Vangelis.",
		"Our hero has reached the front half. The reviews are improving.",
		"{film} is up among the leaders. Our hero has found a second act.",
	}}
	// It is last, in the second half of the race.
	raceHeroLast = &topic{kind: "hero-last", news: rare, hero: true, plain: "{film} is at the back.", witty: []string{
		"Our hero is last, and calling it the extended edition.",
		"Our hero, {film}, is last. Its release has been delayed.",
		"Our hero is at the back. Any moment now, we’re sure.",
	}}
	raceHeroAside = &topic{kind: "hero-aside", news: common, hero: true, plain: "{film} is still climbing.", witty: []string{
		"Our hero, {film}, has been told not to look down.",
		"Our hero is still climbing. It has sent {who} a postcard.",
		"Our hero has a plan, and the plan is up.",
	}}
	raceHeroEnding = &topic{news: vital, hero: true, plain: "It had had the slowest start.", witty: []string{
		"Our hero made it, Ma: top of the world!",
		"Our hero! The tortoise sends its congratulations.",
		"Our hero started last, and has no plan for getting down.",
	}}
	// The hero did not win.
	raceEnding = &topic{news: vital, hero: true, witty: []string{
		"Our hero, {hero}, will be along shortly.",
		"Our hero says that it’s about the journey.",
		"So the tortoise story was propaganda. Sorry, {hero}.",
		"Our hero, {hero}, is the post-credits scene.",
		"Some films are all pace. Our hero went for depth.",
		"It will now wait at the top for our hero, looking at its watch.",
	}}
)

// What else is said of the race.
var (
	// One second in, with {n} films.
	offTheyGo = &topic{kind: "opener", news: vital, plain: "{n} films are under way.", witty: []string{
		"And they’re off! {n} films, not one of them wearing a helmet.",
		"{n} films set out to find who has the best running time.",
		"They’re climbing! This is how the charts are really decided.",
		"{n} films, one way up. It’s just like Hollywood.",
		"And they’re away. There was a lift, but nobody asked.",
	}}
	// {film} leads. It took a clear lead from {rival}, and had been last and adrift.
	lastToFirst = &topic{kind: "last-to-first", news: rare, plain: "{film}, once last, now leads.", witty: []string{
		"{film} was last, and now leads. It must know somebody.",
		"{who}’s pick was last, and now leads. Everyone always believed in it.",
	}}
	// {film} leads. It took a clear lead from {rival}, and had had one before.
	backInFront = &topic{kind: "lead-again", news: common, most: 2, plain: "{film} is back in front.", witty: []string{
		"{film} is back in front, by popular demand.",
		"Somehow, {film} returned.",
		"{film} has the lead back. It had only lent it.",
		"{who}’s pick is back on top, remastered.",
	}}
	// {film} leads. It took a clear lead from {rival}.
	takesLead = &topic{kind: "lead", news: common, most: 2, plain: "{film} has taken the lead from {rival}.", witty: []string{
		"{film} leads. {rival} is now a supporting role.",
		"{film} is number one at the box office.",
		"The lead has been recast: it’s {film}.",
		"{film} leads. {rival} blames the weather, and streaming.",
		"{who}’s pick leads. Nobody look up the runtime yet.",
	}}
	halfway = &topic{kind: "halfway", news: common, plain: "{film} led at halfway.", witty: []string{
		"{film} won the first half. There will be no intermission.",
		"{film} was first to halfway, where there is no prize.",
		"{film} was first to halfway, about when someone usually falls asleep.",
	}}
	// It was the {nth} slip of {film}.
	slips = &topic{kind: "slips", plain: "That was the {nth} slip for {film}.", witty: []string{
		"That was slip number {n} for {film}. It’s the gloss finish.",
		"{film} has slipped for the {nth} time. The blooper reel is coming along.",
		"That was the {nth} time {film} stopped to buffer.",
	}}
	// It was the {nth} surge of {film}.
	surge = &topic{kind: "surge", plain: "That was the {nth} surge for {film}.", witty: []string{
		"That was surge number {n} for {film}. Somebody is sitting on the remote.",
		"{film} has surged for the {nth} time. Someone test that popcorn.",
		"{film} has skipped the intro for the {nth} time.",
	}}
	// {film} and {rival} are the first two, and close.
	neckAndNeck = &topic{kind: "neck-and-neck", plain: "{film} and {rival} are close in front.", witty: []string{
		"{film} and {rival} are neck and neck, without a neck between them.",
		"{film} and {rival} are side by side, and not speaking.",
	}}
	// {film} is far ahead of all.
	runaway = &topic{kind: "runaway", plain: "{film} is well ahead.", witty: []string{
		"{film} is well clear. It’s an advance screening.",
		"{film} is well ahead. It’s lonely at the top, and it loves it.",
	}}
	// A clear lead has changed hands {n} times.
	leadChanges = &topic{kind: "lead-changes", plain: "The lead has changed {n} times.", witty: []string{
		"{n} changes of lead so far. This plot needs a diagram.",
		"The lead has been recast {n} times. It’s a troubled production.",
	}}
	// True of any race at any time.
	raceAside = &topic{kind: "climbing", most: 2, plain: "The climb goes on.", witty: []string{
		"Our analyst says the key to this race is to go up.",
		"Shouting makes no difference, but please continue.",
		"Every one of these films is described as uplifting.",
		"Gravity is not competing tonight, but sends its regards.",
		"Tom Cruise would have done this on the outside of the TV.",
	}}
)
