package commentary

// premiseKind is the kind of every line that makes a film the hero.
const premiseKind Kind = "hero"

// Why {film} is the hero. Each wording says "hero", since later lines call it that.
var (
	// No standing film has lost more HP.
	underdog = &topic{kind: premiseKind, news: vital, plain: "{film} has had a hard start. We follow it from here.", witty: []string{
		"{film} has had a terrible first act. By law, that makes it our hero.",
		"Record scratch. {film}, our hero, bets you’re wondering how it got here.",
		"{film} has been blocking with its face. Our hero, everybody.",
		"Meet our hero: {film}, sent in by {who}, and already creased.",
		"Our hero tonight is {film}, which auditioned by getting hit.",
		"The die has been vile to {film}, so we’re adopting it. Our hero.",
		"{film} has suffered enough to be our hero. Possibly enough for an Oscar.",
		"Every boxing film needs a hero with a black eye. Step forward, {film}.",
		"A rotten start for {film}. That’s an origin story: we have our hero.",
		"Our hero is {film}: humble origins, several dents.",
		"{film} got hurt early and has no plan. Pixar would call that a hero.",
		"We asked for a hero. We’ve been sent {film}, damaged in the post.",
	}}
	// It has the most HP, and has lost at most half the average.
	frontRunner = &topic{kind: premiseKind, news: vital, plain: "{film} has had the best start. We follow it from here.", witty: []string{
		"A flying start for {film}. Our hero! What could possibly go wrong?",
		"Our hero is {film}, which started well and calls itself unsinkable.",
		"Our hero is {film}: good start, great hair, no character development.",
		"{film} got the best start, and its agent says that makes it the hero.",
		"{film} has had a lovely first act. So did Janet Leigh. Our hero!",
		"The die has been kind to {who}’s pick. {film} is our hero, by nepotism.",
		"After that start our hero is {film}, and it has put down a deposit on a boat.",
	}}
	// {film} and {rival} have hit each other three times or more, in a field of three or more.
	feudBegins = &topic{kind: premiseKind, news: vital, plain: "{film} and {rival} keep meeting. We follow {film} from here.", witty: []string{
		"Our hero, {film}, keeps trading blows with {rival}. Feud, or romcom?",
		"{film} is our hero, and it has a nemesis: {rival}. Nobody remembers why.",
		"Other films are available, but our hero, {film}, keeps fighting {rival}.",
		"It’s a feud: our hero, {film}, against {rival}. There’s a prequel in this.",
		"{who}’s pick and {them}’s have a feud going. Our hero is {film}. Sorry, {them}.",
		"Our hero, {film}, has history with {rival}. It goes back several seconds.",
	}}
	// In the club's last fight, {them}'s pick knocked out {who}'s.
	oldScore = &topic{kind: premiseKind, news: vital, plain: "We follow {film}. Last fight, {them}’s pick beat {who}’s.", witty: []string{
		"Previously: {them} knocked out {who}. Our hero, {film}, has a list.",
		"{who} lost to {them} last fight, and has hired a professional: our hero, {film}.",
		"It’s a revenge picture. Hero: {film}. Motive: what {them} did to {who} last fight.",
		"Last fight, {them}’s pick ended {who}’s. Enter our hero, {film}, in a long coat.",
		"Our hero is {film}. {who} says the last fight is forgotten, {them}. Quite forgotten.",
	}}
	// {who} has lost on {n} nights since their last win.
	drought = &topic{kind: premiseKind, news: vital, plain: "We follow {film}: {who} has lost {n} nights running.", witty: []string{
		"{n} nights without a win for {who}. Our hero is {film}, and it’s made of paper.",
		"{who} has waited {n} nights. Our hero, {film}, has been told there’s no pressure.",
		"After {n} nights without a win, {who} calls in our hero, {film}. One last job.",
		"Our hero is {film}, for {who}, who has waited {n} nights. The die hasn’t read the script.",
		"Help us, {film}. After {n} nights you’re our hero, and {who}’s only hope.",
	}}
)

// What happens to the hero, which is {film}, while it is still in.
var (
	// It hit {rival} with a high roll.
	heroHits = &topic{kind: "hero-hits", news: common, hero: true, plain: "{film} hit {rival} for {roll}.", witty: []string{
		"That {roll} came from our hero, {film}. The montage is paying off.",
		"Our hero had some notes for {rival}: {roll} of them.",
		"Our hero hit {rival} for {roll}, and didn’t look back at the explosion.",
		"Our hero paid homage to {rival}, in the face, for {roll}.",
		"Wax on, wax off, {roll} damage. {film} has been practising.",
		"Our hero found {a roll} down the back of the sofa, and gave it to {rival}.",
		"{film} landed {a roll}. That’s our shot for the trailer.",
		"Our hero tried diplomacy on {rival}. It did {roll} damage.",
	}}
	// {rival} hit it with a high roll.
	heroHurt = &topic{kind: "hero-hurt", news: common, hero: true, plain: "{rival} hit {film} for {roll}.", witty: []string{
		"{rival} hit our hero for {roll}. Nobody sent it the script.",
		"Our hero took {a roll}, and describes it as a flesh wound.",
		"That {roll} knocked our hero into a different aspect ratio.",
		"Our hero took {roll} damage. They’ll fix it in post.",
		"“A stunning blow. {roll} stars.” (Our hero, reviewing {rival}.)",
		"Our hero lost {roll} HP, and would like to meet its stunt double.",
		"{rival} gave our hero {roll} points of character development.",
		"Our hero felt that {roll} in its subtitles.",
	}}
	// It has less than half the HP that it started with.
	heroHalfGone = &topic{kind: "hero-half", news: common, hero: true, plain: "{film} has lost over half its HP.", witty: []string{
		"Our hero has lost over half its HP. This is where a wise old mentor would help.",
		"Over half of {film} is gone. Our hero calls it the theatrical cut.",
		"Our hero is below half HP, and has started staring out of windows.",
		"{film} is under half HP. Our hero would like that montage now, please.",
		"Our hero is now more than half plaster.",
		"Under half HP: our hero has reached the difficult second act.",
		"Our hero has spent over half its HP, and has nothing to show the studio.",
		"{who}, our hero is below half HP. It asked us not to tell you.",
	}}
	// One roll could knock it out.
	heroInRange = &topic{kind: "hero-in-range", news: rare, hero: true, plain: "One roll could now put {film} out.", witty: []string{
		"One roll could finish {film}. Our hero is two days from retirement, too.",
		"Our hero is within a roll of the end, and is showing everyone a photo of its family.",
		"One roll could do for our hero. {film} says it’ll be right back.",
		"Our hero is one roll from the exit, and has gone to check that noise in the cellar.",
		"{film} is within one roll. Our hero says to go on without it.",
		"One roll could end our hero. The violins have been warned.",
		"Our hero could go in one roll, and has coughed into a handkerchief.",
		"{who}, our hero is within one roll of the credits. Speak softly.",
		"One roll could finish our hero. But they never kill the hero. Do they?",
		"Our hero is one roll from the end, and has started a letter home.",
		"{film} is one roll from out. Our hero has mentioned a farm it wants to buy.",
	}}
	// It has lasted over {n} turns on its present HP, which is low.
	heroHoldsOn = &topic{kind: "hero-holds-on", news: rare, hero: true, plain: "{film} has lasted over {n} turns on {hp} HP.", witty: []string{
		"Our hero has lasted over {n} turns on {hp} HP. So that’s what plot armour looks like.",
		"Over {n} turns on {hp} HP. Our hero is mostly staples, and still here.",
		"Our hero has been dying for over {n} turns, on {hp} HP. It’s an opera now.",
		"Our hero’s death scene has run for over {n} turns, on {hp} HP. Somebody say “cut”.",
		"Our hero has gone over {n} turns on {hp} HP by pretending to be wallpaper.",
	}}
	// It has the most HP, and was once a clear lead behind.
	heroLeads = &topic{kind: "hero-leads", news: rare, hero: true, plain: "{film} has come from behind to lead.", witty: []string{
		"Our hero leads! {film} puts it down to believing in itself, and dice.",
		"Our hero has come from behind to lead. That’s called an arc.",
		"{film} leads. Our hero is running up some steps in Philadelphia.",
		"Our hero is ahead! Nobody look up the runtime of {film} yet.",
		"Our hero has come back to lead, and is already insufferable.",
		"{film} is in front. We always believed in our hero, as of now.",
	}}
	// It had the best start, and another film now has more HP.
	heroOvertaken = &topic{kind: "hero-overtaken", news: rare, hero: true, plain: "{film} has lost the lead.", witty: []string{
		"Our hero has lost the lead. {film} peaked in the trailer.",
		"{film} no longer leads. Our hero blames the marketing.",
		"Our hero has been overtaken, and is learning what really matters.",
		"Our hero is still big. It’s the HP that got small.",
	}}
	// It and its nemesis, {rival}, have met again. Either may have struck the blow.
	feudBlow = &topic{kind: "hero-feud", news: common, most: 2, hero: true, plain: "{film} and {rival} have met again.", witty: []string{
		"Our hero and {rival} again. Just kiss already.",
		"{film} and {rival}, again. They’re not so different, those two.",
		"Our hero and {rival} have resumed talks.",
		"Our hero and {rival} again. The targets are random; the chemistry is real.",
		"{who}’s pick and {them}’s again. Separate cars home, perhaps.",
		"“We meet again,” says our hero to {rival}, having never left.",
	}}
	// It knocked out its nemesis, {rival}.
	feudSettled = &topic{kind: "hero-feud-settled", news: rare, hero: true, plain: "{film} has put out its old rival, {rival}.", witty: []string{
		"Our hero has finished {rival}, and feels strangely empty.",
		"Feud settled: our hero got {rival}. Now it needs a hobby.",
		"Hello. Its name is {film}. You hit it, {rival}. You know the rest.",
	}}
	// Another film knocked out its nemesis, {rival}.
	feudStolen = &topic{kind: "hero-feud-stolen", news: rare, hero: true, plain: "{rival} is out, though not to {film}.", witty: []string{
		"Somebody else got {rival}. Our hero had a whole speech ready.",
		"{rival} is out, and our hero didn’t do it. So much for that subplot.",
		"Our hero’s nemesis, {rival}, has been written out by somebody else.",
	}}
	// It knocked out {rival}.
	heroStrikes = &topic{kind: "hero-knockout", news: rare, hero: true, plain: "{film} has put out {rival}.", witty: []string{
		"Our hero got {rival}. It’s fine when the hero does it.",
		"Our hero has knocked out {rival}, and will think of the one-liner tomorrow.",
		"{rival} is out, to our hero. We’ll call it a henchman.",
		"Our hero shot first. {rival} is out.",
		"Our hero has flattened {rival}. With great power comes no responsibility.",
	}}
	// Another film knocked out {rival}.
	heroOutlasts = &topic{kind: "hero-outlasts", news: common, hero: true, plain: "{rival} is out. {film} is still in.", witty: []string{
		"{rival} is out. Our hero will treat this as character motivation.",
		"Our hero has outlived {rival}, by the brave method of standing elsewhere.",
		"{rival} is out. Our hero barely knew it, but shouts “No!” at the sky.",
		"{rival} is out. Our hero bows its head, and takes the boots.",
		"{rival} is gone. It should never have been our hero’s best friend.",
	}}
	// It is one of the last two.
	heroInFinal = &topic{kind: "hero-final", news: rare, hero: true, plain: "{film} has reached the last two.", witty: []string{
		"Our hero has reached the final boss. {film} did not save first.",
		"Our hero has made the last reel, to the surprise of the writers.",
		"{film} is in the final. Our hero would like a rooftop, and some rain.",
		"Our hero is in the final, {who}. Try to look as if you expected it.",
	}}
	// Nothing in particular.
	heroAside = &topic{kind: "hero-aside", most: 2, hero: true, plain: "{film} is still in.", witty: []string{
		"Our hero’s plan, we’re told, is to roll high and not get hit.",
		"Our hero, {film}, has asked for a bigger trailer. It meant the advert.",
		"Our hero is having a flashback to its childhood, at the printer’s.",
		"Our hero has a very particular set of skills. It has a die.",
		"Our hero asks what its motivation is. It’s {who}.",
		"Our hero does all its own stunts. It was not given a choice.",
		"{film} is staying in character. Our hero is very method.",
		"Our hero has been told to use the Force. It will be using the die.",
		"Our hero is getting too old for this. It was printed this evening.",
		"Our hero isn’t the one we deserve, but it is the one {who} picked.",
		"Our hero would like to thank everyone who is shouting. It does nothing.",
		"Test audiences find our hero, {film}, a little two-dimensional.",
		"Our hero’s one weakness is being hit.",
		"Our hero has looked deep inside itself, and found it’s blank on the back.",
	}}
)

// What happens once the hero is out.
var (
	// {rival} knocked out the hero, {film}. Each wording says "villain".
	heroFalls = &topic{kind: "hero-out", news: vital, hero: true, plain: "{film} is out, to {rival}.", witty: []string{
		"{rival} has killed our hero. You can’t do that! Well, now we have a villain.",
		"Our hero, {film}, is out. {rival} is the villain, and has sent out for a cat.",
		"They got our hero. Boo, {rival}! Boo, the villain!",
		"{film} is out. It turns out that our hero was Sean Bean. Villain: {rival}.",
		"Our hero is out, to {rival}. {them}, you brought the villain.",
		"So much for our hero. {rival} is the villain, and suddenly has an English accent.",
		"{film} is out, whispering “Avenge me.” It means {rival}: the villain.",
		"Our hero has gone to live on a farm. The villain who drove it there is {rival}.",
		"{rival} has cut our hero from its own film. There’s your villain.",
		"Our hero is out. We’re sorry, {who}. Please hiss at the villain, {rival}.",
		"Goodbye, {film}. The villain, {rival}, would now like to explain its plan.",
		"Our hero is out, like tears in rain. {rival} is the villain.",
		"Our hero has been written off for tax purposes by the villain, {rival}.",
		"It was {rival}, in the living room, with {a roll}. Hero out; villain found.",
		"Our hero is no longer available in your region. Complaints to the villain, {rival}.",
	}}
	// Its nemesis, {rival}, knocked out the hero, {film}.
	nemesisPrevails = &topic{kind: "hero-out", news: vital, hero: true, plain: "{film} is out, to its old rival, {rival}.", witty: []string{
		"The feud is over, and the wrong one won. Our hero is out; {rival} is the villain.",
		"Our hero is out, to {rival} of all films. The villain was the obvious suspect.",
		"{rival} has finished our hero, and is promoted from nemesis to villain.",
	}}
	// The villain, {film}, knocked out {rival} too.
	villainStrikes = &topic{kind: "villain-knockout", news: rare, hero: true, plain: "{film} has put out {rival} as well.", witty: []string{
		"The villain has got {rival} too. {film} is a slasher now.",
		"First our hero, now {rival}. The villain wants a franchise.",
		"The villain has dropped {rival} into the shark tank.",
		"{rival} is out. The villain, {film}, expected it to die.",
		"The villain strikes again. {them}, it found your pick’s lack of HP disturbing.",
	}}
	// One roll could knock out the villain, {film}.
	villainInRange = &topic{kind: "villain-in-range", news: common, hero: true, plain: "One roll could now put {film} out.", witty: []string{
		"One roll could finish the villain. {film} regrets that exhaust port.",
		"The villain is within one roll, and is looking for its escape pod.",
		"One roll would do for the villain. {film} says we can rule together.",
		"The villain, {film}, is one roll from out, and has remembered a sad childhood.",
		"The villain is within a roll of justice, and standing by a very long drop.",
		"One roll could end the villain. {film} is asking about a redemption arc.",
	}}
	// The villain, {film}, is still in.
	villainAside = &topic{kind: "villain-aside", hero: true, plain: "{film} is still in.", witty: []string{
		"The villain, {film}, is still at large, and pricing volcanoes.",
		"{hero} is still unavenged. No rush, anybody.",
		"The villain, {film}, says that it is merely misunderstood.",
		"{who} would like it known that the villain was always such a quiet film.",
		"The villain is still in, and is getting all the best lines.",
	}}
	// {film} knocked out the villain, {rival}.
	avenged = &topic{kind: "avenged", news: vital, hero: true, plain: "{film} has put out {rival}, which had beaten {hero}.", witty: []string{
		"{film} got the villain! {hero} is avenged, and still out.",
		"The villain is out. {film} says that was for {hero}, and checks the spelling.",
		"Ding dong, the villain’s out. {film} has avenged our hero.",
		"{rival} would have got away with it, if not for {film}. Our hero is avenged.",
		"The villain falls to {film}, slowly, from a great height. For {hero}!",
		"{film} has avenged our hero, entirely by accident.",
		"The villain is out, to {film}. Somebody check the body.",
		"{who}’s pick has avenged {hero}. The villain vows to return in a reboot.",
		"Yippee-ki-yay: {film} got the villain. Rest easy, {hero}.",
		"The villain is melting, melting. {film} threw the water.",
		"Justice for {hero}! {film} has had the villain recycled.",
		"{film} has beaten the villain, and inherits the plot.",
	}}
	// {film} knocked out the avenger, {rival}.
	avengerFalls = &topic{kind: "avenger-out", news: rare, hero: true, plain: "{rival} is out, to {film}.", witty: []string{
		"{film} got the avenger. We have now run out of plot.",
		"The avenger, {rival}, is out too. This is turning into Hamlet.",
		"Hero, villain, avenger: all out. {film} seems to have wandered in from next door.",
		"{rival} avenged our hero, and {film} didn’t care for it.",
		"There goes the avenger. {film} is from the spin-off.",
	}}
)
