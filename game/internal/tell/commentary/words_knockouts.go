package commentary

// What is said of a knockout that is not part of the thread and does not end the fight. Only the first two are said
// while the fallen fighter's film has another copy standing.
var (
	// {film} was knocked out by {rival}, a copy of the same film.
	friendlyFire = &topic{kind: "friendly-fire", news: rare, plain: "{film} is out, to another copy of the same film.", witty: []string{
		"{film} was knocked out by itself. Very Fight Club.",
		"Same film, {rival}. Same film!",
		"{rival} has replaced {film}. It’s a gritty reboot.",
		"{film} has been replaced by the director’s cut.",
	}}
	// {film} is out, and another copy stands.
	spare = &topic{kind: "spare", news: common, plain: "{film} is out. It was not the only copy.", witty: []string{
		"That was {film}. This is why we print spares.",
		"{film} is out. Luckily, somebody made a backup.",
		"{rival} got {film}, but not the understudy.",
	}}
	// It was the third knockout by {film}.
	hatTrick = &topic{kind: "hat-trick", news: rare, plain: "{rival} is out: a third knockout for {film}.", witty: []string{
		"{rival} made three. {film} has completed the trilogy.",
		"That was a hat-trick for {film}. It gets to keep the die.",
		"That was knockout number three for {who}’s pick. Somebody have a word.",
	}}
	// {film} scored it with a sliver of HP.
	lastLegs = &topic{kind: "last-legs", news: rare, plain: "{film}, on {hp} HP, put {rival} out.", witty: []string{
		"{film}, on {hp} HP, took out {rival}. From a stretcher.",
		"{rival} was beaten by a film with {hp} HP. That stays on the record.",
		"Never turn your back on {hp} HP. {film} got {rival}.",
		"{film} has {hp} HP and nothing to lose. {rival} had something.",
	}}
	// {film} needed {n}, which is 3 or less, and rolled highRoll or more.
	overkill = &topic{kind: "overkill", news: rare, plain: "{rival} is out. {film} needed {n} and rolled {roll}.", witty: []string{
		"{film} needed {n} and rolled {roll}. {rival} is now confetti.",
		"{rival} had {n} HP. The {roll} was just for the cameras.",
		"{roll} damage, for {n} HP. {film} says keep the change.",
		"{rival} is out, and so are its sequels. It only had {n} HP!",
		"{n} would have done, {film}. Think of the carpet.",
	}}
	// {film} rolled just what it needed.
	exact = &topic{kind: "exact", news: rare, plain: "{film} needed {a roll} and rolled it. {rival} is out.", witty: []string{
		"{film} paid for {rival} in exact change.",
		"Needed {roll}, rolled {roll}. {film} has read the script.",
		"Exactly {roll}. {rival} is out, on time and on budget.",
		"{film} knocked out {rival} with zero waste. Very sustainable.",
		"{rival} is out. {them}, the die measured twice and cut once.",
	}}
	// {film} is out, and had the most backers: {n}.
	favouriteOut = &topic{kind: "favourite-out", news: rare, plain: "{film}, the most picked, is out.", witty: []string{
		"{n} people wanted {film}. The die was not one of them.",
		"{film} had {n} backers. So much for democracy.",
		"{film} won the popular vote and lost the fight.",
	}}
	// {film} knocked out the last fighter to have hit it.
	revenge = &topic{kind: "revenge", news: common, plain: "{film} put out {rival}, which had hit it.", witty: []string{
		"{rival} hit {film}. It remembered.",
		"{film} has returned a call from {rival}.",
		"{rival} really shouldn’t have touched that dog. Regards, {film}.",
		"{film} looked for {rival}, found it, and rolled {a roll}.",
		"{them}’s pick hit {who}’s, and has met the consequences.",
	}}
	// {film} is the first out, however long that took.
	firstOut = &topic{kind: "first-out", news: common, plain: "{film} is the first out, to {rival}.", witty: []string{
		"First out: {film}. {who}, you’re free to get the snacks.",
		"{film} went first, so that we know the stakes are real.",
		"{film} left first, to beat the traffic.",
		"First out: {film}. In hindsight, the red shirt was a mistake.",
		"{film} is first out. {who} will now be supporting whoever’s winning.",
		"{rival} got the first knockout. {film} gets a lovely fruit basket.",
		"{film} is the first out. Thank you, we’ll be in touch.",
		"{film} is first out, and says it’s an honour just to be nominated.",
	}}
	// {film} is out, to {rival}.
	knockout = &topic{kind: "knockout", news: common, most: 3, plain: "{film} is out, to {rival}.", witty: []string{
		"{film} goes back on the watchlist, where it will be very happy.",
		"{film} is out. {who}, it’s not you, it’s the die.",
		"{rival} gave {film} two thumbs down, quite hard.",
		"{film} is leaving to spend more time with its franchise.",
		"{film} is out. Please recycle responsibly.",
		"Are you still watching, {film}? No. No, it is not.",
		"{film} is out. We’ll always have the trailer.",
		"Spoiler: {film} doesn’t make it.",
		"{film} is coming soon. Just not tonight.",
		"{rival} showed {film} the exits: here, here and here.",
		"{film} is out, and prefers the term “cult classic”.",
		"{film} has left the project, citing creative differences with {rival}.",
		"{who}’s pick is out. It was ahead of its time.",
	}}
)
