package lists

import "supersimbros/game/internal/base/english"

// This file has every word that the reader knows. Structure decides first; a word is only a hint, which mostly spares
// the host a question. The tables are in small letters, with a space for any punctuation.

// What a column's header says it holds.
var (
	headers = [roles]english.Phrases{
		Title:      phrases("winner|what|feature|what we watched|flick"),
		nameColumn: phrases("name|nom|nombre|nome|naam|namn|navn"),
		Person: phrases("your name|first name|full name|person|people|who|backer|backers|picker|pickers|picker s|host|member|friend|" +
			"user|username|player|guest|chooser|selector|curator|presenter|nominator|picked|who picked|who picked it|who chose|" +
			"who chose it|whose pick|whose choice|whose turn|who are you|what is your name|what s your name|wer|qui|quién|quien|" +
			"chi|quem|wie|vem|hvem|kuka|kdo|kto|кто"),
		senderColumn: phrases("author|author name|sender|sender name|from|from name|display name"),
		Message:      phrases("content|contents|message|messages|message body|text|body|msg"),
		Year: phrases("year|release year|year released|year of release|film year|movie year|yr|jahr|année|annee|año|ano|anno|jaar|" +
			"år|rok|год"),
		Released:    phrases("released|release|release date|release date month day year|date released|premiere|came out|estreno|sortie"),
		YearWatched: phrases("year watched|watched year|watch year|year seen|club year"),
		Original:    phrases("original title|originaltitle|original name|originaltitel|titre original|título original|titolo originale|tytuł oryginalny"),
		TMDB:        phrases("tmdb|tmdb id|tmdbid"),
		IMDb:        phrases("const|tconst|imdb|imdb id|imdbid"),
		Link:        phrases("url|link|imdb url|imdb link|tmdb url|tmdb link"),
		Kind:        phrases("title type|titletype|type|media type|mediatype|media|content type|item type|kind|category|format|typ|tipo"),
		Status: phrases("status|watch status|watched|watched yet|seen|viewed|done|completed|state|list|gesehen|vu|visto|vista|gezien|" +
			"geschaut|assistido|obejrzany|obejrzane|izlendi|просмотрено"),
		Episode: phrases("episode|episode number|episode title|supplemental video type"),
		Stamp:   phrases("timestamp|time stamp|submitted|submitted at|completion time|zeitstempel|horodateur|marca temporal"),
		Date: phrases("date|watched date|watcheddate|date watched|watch date|watched on|watched at|date seen|screening date|screened|" +
			"when|night|day|week|month|datum|fecha|data|dato|дата|created|date rated|date added|added"),
		Rating: phrases("rating|ratings|rating10|rating 5|rating 10|rating out of 5|rating out of 10|your rating|you rated|my rating|" +
			"our rating|club rating|group rating|average|avg|average rating|avg rating|average score|avg score|score|score 5|" +
			"score 10|score 100|score out of 10|our score|group score|club score|stars|out of 5|out of 10|bewertung|punkte|" +
			"sterne|moyenne|puntuación|valoración|voto|cijfer|betyg|ocena|оценка"),
		Note: phrases("note|notes|comment|comments|remark|remarks|review|thoughts|verdict|description|notiz|kommentar|nota|notas|" +
			"commentaire|comentario|comentarios"),
		otherColumn: phrases("position|rank|director|directors|regie|réalisateur|regista|genre|genres|género|genere|country|land|pays|" +
			"país|pais|paese|runtime|tags|letterboxd uri|email|email address|season|attachments|reactions|theme|thema|thème|tema|" +
			"time|location|venue|place|where|ort|lieu|lugar|platform|service|language|snacks|profile name|device type"),
	}
	// Of two headers for one role, a vague one gives way to a plain one, and that to any other.
	vagueHeaders = phrases("pick|picks|choice|nomination|suggestion|winner|what|feature|host|people|guest|member|user|score|" +
		"description|comments|night|day|week|month|created|date rated|date added|added|category|format|list")
	plainHeaders = phrases("title|titles|year|date|rating")
	filmWords    = phrases("title|titles|film|films|movie|movies|pick|picks|choice|nomination|suggestion|titel|titre|título|titulo|" +
		"titolo|tytuł|película|pelicula|películas|peli|filme|filmes|filmer|filmy|filmtitel|elokuva|elokuvat|фильм|фильмы|название|映画|タイトル|作品名|영화|电影")
	fillerWords = phrases("name|your|my|of|the|english|primary|tonight|s|this|week|for|watched|chosen|winning|and|year|first|1st|we|du|de|la|" +
		"deutscher|français|español|italiano|polski")
	questionWords = phrases("which|what|your|pick|choose|name|enter|suggest|nominate")
	// A header that ends in one of byWords names who picked, unless it starts with one of madeWords.
	byWords   = phrases("by|von|par|por|da|door|av|af|przez")
	madeWords = phrases("directed|written|produced|distributed|music|réalisé|dirigida|dirigido|diretto|regie|gedreht|geregisseerd")
	totals    = phrases("total|totals|grand total|average|mean|sum|summe|gesamt|durchschnitt|moyenne|promedio|totale|totaal")
)

// What tells a watched film from a heading, a series, a night with no film, and a film that is still to come.
var (
	headingPhrases = phrases("picks|films|movies|movie night|film night|movie club|film club|movie list|film list|watchlist|watch list|" +
		"to watch|we watched|ve watched|already watched|nominations|suggestions|shortlist|filme|filmabend|filmabende|películas|" +
		"cineclub|ciné club|cineclube|cineforum")
	toWatchPhrases = phrases("to watch|to see|watchlist|watch list|unwatched|not watched|not yet|not seen|unseen|upcoming|up next|backlog|" +
		"wishlist|wish list|planned|planning|queue|queued|haven t watched|haven t seen|noch nicht|ungesehen|merkliste|geplant|" +
		"à voir|à venir|pas encore|por ver|para ver|pendientes|pendiente|da vedere|te zien|para assistir|quero ver|" +
		"do obejrzenia|izlenecek|izlenecekler|att se|посмотреть|観たい|見たい|想看")
	sectionNames     = phrases("watched|already watched|serie|series|serien|seriën|série|séries|serier|seriale|seriály|shows|сериалы")
	unwatchedRemarks = phrases("not watched|not yet|not seen|unwatched|want to watch|plan to watch|still to watch")
	unwatchedStates  = phrases("no|n|false|0|☐|❌|✗|✘|⬜|nein|non|nee|não|nej|nie|hayır|нет|todo|to do|pending|scheduled|next|plantowatch|plan|ptw|want|" +
		"watching|in progress|on hold|dropped|not started|skipped|cancelled|canceled|postponed|suggested|nominated|proposed|maybe|tbd")
	watchedStates = phrases("yes|y|true|1|x|✓|✔|✅|☑|ja|oui|sí|si|sì|sim|watched|seen|done|completed|complete|finished|gesehen|vu|vus|vistas|" +
		"geschaut|vistos|visti|assistidos|gezien|sedda|tak|obejrzane|evet|izlenenler|да|просмотрено|観た|見た|看过")
	otherKinds = phrases("tv|show|shows|tv show|tv shows|tvshow|seasons|tv season|book|books|novel|album|albums|bücher|livres|libros")
	// kindStems may stand anywhere in a kind's name, as in IMDb's "tvMiniSeries".
	kindStems = []string{"serie", "série", "serial", "сериал", "dizi", "pisod", "game", "podcast"}
	noFilm    = pattern(`^(?:(?:no|keine?|pas de|sin|no hay|no hubo|sem|nessun|niente|geen|ingen|brak) ` +
		`(?:film\pL*|movie|meeting|club|kino|séance|sesión|sessão|cin[eé]\pL*|pel[ií]\pL*)\b.*|cancel\pL*|annul\pL*|abgesagt|ausgefallen|` +
		`ausfall|fällt aus|entfällt|suspendid.|afgelast|gaat niet door|inställt|odwołan.|i̇?ptal|tatil|film yok|zrušeno|peruttu|отмен\pL*|中止|お?休み|postponed|reporté|aplazad.|skipped|none|tb[acd]|n a|` +
		`(?:summer |winter |christmas |easter )?(?:break|holidays?)|\pL*(?:pause|ferien?|vakantie|tauko|uppehåll)|vacances|vacaciones|relâche|descanso|pausa)$`)
	// groupWords head a group of films or follow one, where a name or a title could stand.
	groupWords = phrases("old|new|maybe|watched|seen|unwatched|done|todo|later|backup|backups|other|others|favourites|favorites|classics|" +
		"classic|rewatch|rewatches|horror|comedy|comedies|drama|action|thriller|thrillers|romance|sci fi|scifi|fantasy|crime|" +
		"western|westerns|musical|war|animation|anime|documentary|family|kids|foreign|mystery|adventure|noir|january|february|" +
		"march|july|september|october|november|december|monday|tuesday|wednesday|thursday|friday|saturday|sunday|dvd|blu ray|" +
		"bluray|cinema|netflix|prime|mubi|japan|france|usa|uk|korea|italy|germany|great|good|amazing|brilliant|excellent|meh|" +
		"boring|bad|masterpiece|fun|loved|favourite|favorite|winner")
	calendarWords = phrases("mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|am|pm|min")
	sequelWords   = phrases("part|chapter|episode|vol|volume|teil|partie|parte|kapitel|chapitre|capítulo|deel")
	// franchises start the titles of several films, and could pass for a name or a series.
	franchises = phrases("alien|aliens|avatar|avengers|ace ventura|anchorman|ant man|austin powers|batman|birdman|black panther|blade|" +
		"blade runner|borat|bridget jones|captain america|demon slayer|dr strangelove|dune|fantastic beasts|fear street|furiosa|" +
		"ghostbusters|glass onion|godzilla|gremlins|halloween|harry potter|hellboy|ice age|insidious|jack reacher|john wick|" +
		"jumanji|jurassic world|kill bill|kingsman|kong|mad max|maleficent|mission|mission impossible|pokémon|pokemon|predator|" +
		"rambo|resident evil|rogue one|sherlock holmes|sicario|solo|spider man|star trek|star wars|superman|terminator|thor|" +
		"tomb raider|top gun|transformers|tron|twin peaks|underworld|venom|wicked|x men|zombieland|paris|monsters|girl|x2|t2|f1|" +
		"f9|m3gan|the lord of the rings|the hobbit|the hunger games|pirates of the caribbean|the twilight saga")
)

const (
	seasonWords  = `season|series|staffel|saison|temporada|stagione|seizoen|säsong|sæson|sesong|sezon|kausi|сезон|シーズン|시즌`
	episodeWords = `[eé]pis[oó]d(?:e|io)|folge|aflevering|avsnitt|afsnit|odcinek|jakso|серия|эпизод`
	nightWords   = `week|night|wk|round|session|woche|abend|semaine|soirée|séance|semana|noche|sesión|serata|sessão`
	// andWords join the names of two pickers.
	andWords = `and|und|et|y|e|en|och|og|i|и|ed|ve|a|ja|és|și`
)

// What tells a name from a title.
var (
	// titleWords are common in titles and rare in people's names.
	titleWords = phrases("the|a|of|and|in|on|for|to|at|with|from|by|my|me|you|i|it|is|no|not|ii|iii|iv|vs|part|movie")
	articles   = phrases("the|an|der|die|das|ein|eine|le|la|les|l|un|une|el|los|las|una|il|lo|gli|het|een|os|uma")
	// minorWords have no capital in a title.
	minorWords = phrases("a|an|the|and|or|of|in|on|at|to|for|with|from|by|as|vs|v|n|into|upon|over|de|du|des|la|le|les|el|los|y|e|di|" +
		"da|del|der|die|das|und|von|no|et|à|do|dos|ao|della|van")
	// firstNames are common ones that are not also well-known films.
	firstNames = phrases("me|aaron|adam|aisha|alex|ali|alice|amir|ana|andrea|andrew|andy|anna|anne|ben|beth|bob|brian|carlos|charlie|" +
		"chloe|chris|claire|cy|dan|dana|daniel|dave|david|dee|diego|ed|elena|eli|ella|emily|eric|eva|eve|fatima|flo|gus|hana|" +
		"hannah|harry|ian|ivan|ivy|jake|james|jamie|jan|jane|jen|jess|jim|jo|joe|john|jon|jonas|jose|josé|josh|juan|kai|kat|kate|" +
		"katie|ken|kevin|kim|lea|lee|lena|leo|liam|lily|lisa|liz|luis|lukas|luke|maria|mark|mary|matt|max|maya|meg|mei|mia|mike|mo|" +
		"nick|nina|noah|olivia|omar|pat|pete|peter|priya|rachel|raj|rob|rosa|ryan|sam|sara|sarah|sean|sofia|sophie|steve|sue|tim|" +
		"tom|tony|will|yuki|zoe|zoë|mum|mom|dad|giulia|javier|joão|katrin|marco|marie|marta|pablo|pedro|pierre|stefan|thomas")
	// nobody is what a sheet says of a night that no one person picked.
	nobody = phrases("|all|everyone|everybody|group|the group|club|nobody|none|n a|na|tbd|tba|unknown|vote|group vote|random|alle|tous|todos|tutti")
)

// What tells a pick in a chat from the talk round it.
var (
	// These may stand before a title, or after it. They keep their punctuation.
	choosing = phrases("i pick|i'll pick|i'm picking|my pick|my pick is|my choice is|my vote|my vote is|my film is|my movie is|" +
		"my nomination is|mine is|mine's|i vote|i vote for|i'm voting|i'm voting for|voting for|i nominate|nominating|i choose|" +
		"i'll go with|i'll go for|i'm going with|going with|i'll take|i'll put up|i suggest|put me down for|let's watch|lets watch|" +
		"can we watch|we should watch|i want to watch|i'd like to watch|i wanna watch|change mine to|change my pick to|changing to|" +
		"changing mine to|changing my pick to|switch mine to|switching to|make mine|make that|actually|scratch that|" +
		"changed my mind|on second thoughts|on second thought|propongo|proponho|proponuję|suggerisco|scelgo|elijo")
	suggesting = phrases("how about|what about|let's do|lets do|can we do|i'd like|i want|i say|i'd say|make it|maybe|definitely|" +
		"gotta be|has to be|no wait|wait,|ok|okay|hmm|hmmm|um|ooh|oh,|sorry,|no,|for me|+1|+1 for|+1 to|+1 on|seconding|i second|" +
		"another vote for|voto|vielleicht")
	tails = phrases("please|pls|plz|for me|for me please|instead|then|tonight|obviously|of course|i guess|lol|haha|anyone")
	// One of sameWords beside a speaker's name backs that speaker's film, if all else is among backingWords.
	sameWords    = phrases("same|ditto|seconding|second|backing|wie|dasselbe|gleiche|comme|pareil|même|idem|igual|mismo|misma|como|come|stesso|zelfde|mesmo|samma|samme|samo|sama|stejně|aynısı|как")
	backingWords = phrases("1|as|for|to|the|i|m|s|me|here|one|pick|film|movie|choice|please|das|ich|que|lo|la|le|chose|yo|moi|di|als|o|som|für|pour|a|co|det|kuin|jako|то|же|что|у")

	// One of laughter gives chatter away, however it is written. One of giveaways does so outside a title's capitals.
	laughter  = phrases("lol|lmao|lmfao|rofl|omg|omw|wtf|brb|idk|tbh|btw|imo|thx|thanks|pls|plz|xd|ikr|nvm|ngl|mdr")
	giggle    = pattern(`^(?:[ab]*(?:h+[aei]+){2,}h*|ha+h?|(?:ja){2,}|lo+l+|ye+s+|no+|ok+|ni+ce+|so+|o+h+|\d\d?(?:[ap]m|ish))$`)
	giveaways = phrases("snacks|snack|pizza|popcorn|beer|beers|wine|drinks|food|dessert|crisps|chips|bring|bringing|tonight|guys|everyone|" +
		"anyone|anybody|someone|folks|sorry|please|pick|picks|picked|vote|votes|choice|watched|watch|watching|rewatch|film|films|" +
		"movies|trailer|sounds|agreed|agree|yeah|yep|yup|ok|okay|gonna|wanna|late|pm|mins|address|parking|added|joined|removed|" +
		"created|changed|pinned|replies|reply|subtitles|projector|hosting|week|left|congrats|congratulations|ll|ve|netflix|doors|forward")
	// These make talk of what would pass for a title in its own language.
	talkWords = phrases("llego|voy|retard|arrive|arrivo|ritardo|atrasado|atrasada|chego|später|komme|spóźnię|опоздаю|буду|gracias|merci|" +
		"danke|grazie|mien|mienne|mío|mía|propuesta|elección|choix|scelta|proposta|escolha|vorschlag|wahl|keuze")
	// Chatter is mostly made of these.
	everyday = phrases("i|im|m|me|my|mine|we|our|you|u|your|ur|he|she|they|them|it|its|s|t|d|re|that|thats|this|those|there|here|who|whos|" +
		"what|whats|when|where|why|how|which|is|are|am|was|were|be|been|do|does|did|don|dont|didn|can|cant|could|will|won|would|" +
		"should|have|has|had|haven|not|no|yes|ya|yea|nah|so|too|very|really|just|also|still|already|again|now|soon|later|then|but|" +
		"if|all|any|some|one|same|ditto|good|great|nice|cool|fine|sure|right|true|fair|perfect|awesome|amazing|brilliant|excellent|" +
		"fantastic|lovely|sweet|classic|banger|epic|solid|best|better|bad|boring|long|scary|fun|funny|interesting|wow|woah|whoa|woo|" +
		"woohoo|yay|oh|ooh|oooh|ah|aw|aww|ugh|meh|hm|hmm|eh|um|oops|damn|hi|hey|hello|hiya|yo|bye|morning|evening|night|cheers|thank|" +
		"ty|np|welcome|k|kk|love|loved|like|liked|hate|want|need|think|know|see|seen|get|got|go|going|come|coming|make|let|wait|count|" +
		"call|running|leaving|ready|done|excited|keen|down|out|up|way|time|place|idea|never|maybe|probably|definitely|absolutely|" +
		"totally|exactly|indeed|obviously|seriously|whatever|anything|either|both|first|next|last|today|tomorrow|monday|tuesday|" +
		"wednesday|thursday|friday|saturday|sunday|pass|deal|noted|gotcha|seconded|bump|correct|yum|yikes|oof|huh|alright|tbc|tba|tbd|" +
		"ja|nein|danke|gut|hallo|prima|oui|non|merci|salut|bonjour|parfait|sí|si|gracias|vale|hola|genial|perfecto|ciao|buonasera|bonsoir|moin|hoi|hej|cześć|merhaba|привет|grazie|olá|" +
		"ich|perfekt|klar|perfetto|certo|perfeito|beleza|obrigado|obrigada|valeu|tak|nie|jasne|dobra|dzięki|tamam|olur|evet|да|спасибо|了解")
	// Whoever starts a sentence with one of firstPersons or subjects is talking, and one of reactions talks about a film.
	firstPersons = phrases("i|ich|wir|je|j|moi|yo|io|eu|ik|jag|jeg|ja|я")
	subjects     = phrases("im|we|you|u|he|she|they|that|thats|its|who|whos|what|whats|when|where|why|which|is|are|do|does|did|can|cant|" +
		"could|should|shall|will|has|have|see|not|just")
	// After one of talkOpeners, a capital is no sign of a title: "Lieber Fargo".
	talkOpeners = phrases("ich|wir|bin|nicht|lieber|eher|dann|doch|viel|bis|nehme|bringe|komme|schönen|vorschlag|plutôt|quiero|prefiero|" +
		"quizás|quero|vou|voto|escolho|prefiro|sugiro|talvez|forse|direi|preferisco|misschien|kanske|może|wybieram|bence|belki|давайте|давай|может|предлагаю")
	reactions = phrases("is|was|sounds|looks|seems|again|has|sucks|loved|hated|ist|war|hat|est|es|está|è")
	greetings = phrases("thank you|good morning|good evening|good night|me too|nice one|good one|good call|love it|see you|on my way|" +
		"happy birthday|merry christmas|happy new year|sounds good|good choice|great choice|great pick|good pick|i m in|i m out|" +
		"count me in|sorry guys|guten abend|guten morgen|gute wahl|gute idee|bis später|bis dann|buenas noches|bonne idée")
	// everydayFilms are likelier to be a pick than chatter when they have capitals; doubleFilms are as likely to be either.
	everydayFilms = phrases("m|up|us|it|her|go|get out|about time|good time")
	doubleFilms   = phrases("nope|yesterday|help|legend|super|nachos|tacos|sushi|curry|masterpiece")

	// These start or close a sentence in Chinese, Japanese or Korean, and hardly any title.
	verbEnding   = pattern(`(?:です|ます|ません|ましょう|ください|たい|いい)[かねよな]?$`)
	sentenceLike = pattern(`^我|\p{Hiragana}{3}$|[よねでか了吧吗嗎呢啊的요다까네ㅋㅎ]$`)

	// What chat programs write in place of a message.
	standIns       = phrases("null|image|photo|video|sticker|gif|attachment|edited|new|new messages")
	standInOpeners = phrases("voice call|video call|missed voice call|missed video call|location|live location|waiting for this message")
	markedStandIn  = pattern(`^(?:<[^>/]*>$|@\S+$|<attached|>|(?:img|vid|ptt)[-_]\d|` +
		`\[ ?(?:photo|video|image|sticker|gif|file|album|voice|in reply to|forwarded|\S+ sticker)\b.*\]$|` +
		`(?:liked|loved|disliked|laughed at|emphasi[sz]ed|questioned|reacted .* to) [“"])`)
	standInParts = []string{
		".jpg", ".jpeg", ".png", ".gif", ".webp", ".heic", ".opus", ".m4a", ".pdf", ".vcf", "(file attached)", " omitted",
		"message was deleted", "deleted this message", "end-to-end encrypted",
	}
)

func phrases(table string) english.Phrases { return english.NewPhrases(table) }
