package lists

import (
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/rules/identity"
)

// checkVerdicts compares each list's verdict: what is taken, then "?" and each unsure line, or the question that it raises.
// A reading for picks must be refused exactly when something is unsure.
func checkVerdicts(t *testing.T, options Options, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		reading, err := read(text, options)
		if reading == nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		got, doubts := spellReading(reading), ""
		for _, record := range reading.Records {
			if record.Unsure {
				doubts += " ?" + record.Film.String()
			}
		}
		if got = strings.TrimSpace(got + doubts); reading.Question != nil {
			got = reading.Question.Title
		}
		mustRefuse := reading.Question != nil || options.As == AsPicks && doubts != ""
		if got != want || mustRefuse && err == nil || doubts == "" && !mustRefuse && err != nil {
			t.Errorf("%q\nread %s\nwant %s\n%v", text, got, want, err)
		}
	}
}

func TestADoubtfulMessageIsNeverAPick(t *testing.T) {
	cases := map[string]string{}
	for said, doubts := range map[string]string{
		"Lasagne": "Lasagne", "Gutted": "Gutted", "fargo": "fargo", "Fargo?": "Fargo", "いいね": "いいね", "Taco Tuesday": "Taco Tuesday",
		"Blade runner": "Blade runner", "+1 for Up": "Up", "same as Ben": "Up", "doch lieber Fargo": "doch lieber Fargo ?Fargo",
		"sorry, can I do Fargo": "can I do Fargo ?Fargo", "ich nehme doch fargo": "ich nehme doch fargo",
	} {
		cases[chat("Ana: Heat", "Ben: Up", "Ana: "+said)] = "Ben=Up ?Heat ?" + doubts
	}
	for said, doubts := range map[string]string{
		"yo propongo Volver": "yo propongo Volver ?Volver", "Je choisis La Haine": "Je choisis La Haine ?La Haine",
		"Mój wybór to Rejs": "Mój wybór to Rejs ?Rejs", "Я выбираю Брат": "Я выбираю Брат ?Брат", "Llego tarde": "Llego tarde",
		"Ich nehme Das Boot (1981)": "Ich nehme Das Boot (1981) ?Das Boot (1981)", "spóźnię się": "spóźnię się", "Nope": "Nope",
		"catch me if you can": "catch me if you can", "Ottimo!": "Ottimo!", "Tack Ben": "Tack Ben", "Der Zug hat Verspätung": "Der Zug hat Verspätung ?Zug hat Verspätung",
		"七人の侍がいいです。": "七人の侍がいいです。", "少し遅れます": "少し遅れます", "我选活着": "我选活着", "좋아요": "좋아요",
		"Lieber Fargo": "Lieber Fargo", "El mío sería Volver": "El mío sería Volver ?Volver",
		"Ik Kies Zwartboek": "Ik Kies Zwartboek", "Fargoでお願いします": "Fargoでお願いします", "Ikke Up": "Ikke Up", "Będę 19:30": "Będę 19:30", "Fargo or Jaws": "Fargo or Jaws",
		"Fargo (1996) hatten wir schon": "Fargo (1996)",
	} {
		cases[chat("Ana: Heat", "Ben: Up", "Cy: "+said)] = "Ana=Heat | Ben=Up ?" + doubts
	}
	cases[chat("Ana: Heat", "Ben: was essen wir?", "Cy: Lasagne")] = "Ana=Heat ?Lasagne"
	cases[chat("Ben: ¿qué vemos el jueves?", "Ana: Heat", "Ben: which film, Cy?", "Cy: Up")] = "Ana=Heat | Cy=Up"
	cases[chat("Ana: Heat (1995)", "Ana: Fargo (1996)", "Ben: Up", "Ben: Ran (1985)")] = "?Heat (1995) ?Fargo (1996) ?Up ?Ran (1985)"
	cases[chat("Ana: Mar adentro", "Ben: Los olvidados", "Ben: vale", "Cy: Hay mucho tráfico")] = "Ben=Los olvidados ?Mar adentro ?Hay mucho tráfico"
	cases[chat("Ben: Los olvidados", "Cy: Llego tarde")] = "Ben=Los olvidados ?Llego tarde"
	cases[chat("Ana: Heat", "Ana: Up", "Ben: same as Ana")] = "?Heat ?Up ?Heat"
	cases[chat("Ben Li: Heat", "Ben Okoro: Up", "Ana: wie Ben")] = "Ben Li=Heat | Ben Okoro=Up ?wie Ben"
	cases[chat("Ana: fargo", "Ben: heat", "Cy: we need plates")] = "Ana=fargo | Ben=heat ?we need plates"
	cases[chat("Ana: fargo", "Ben: pulp fiction")] = "Ana=fargo | Ben=pulp fiction"
	cases[chat("Ola: spóźnię się", "Jan: będę później")] = "?spóźnię się ?będę później"
	cases["Ana: Heat\nPablo: yo propongo Volver"] = "Ana=Heat ?yo propongo Volver"
	cases["Ana: Heat\nBen: Up\nAna: Lasagne"] = "Ben=Up ?Heat ?Lasagne"
	cases["Ana: Heat\nBen: Up\nbitte alle pünktlich kommen"] = "Ana=Heat | Ben=Up ?bitte alle pünktlich kommen"
	cases["Ana: Heat\nBen: Up\nCy: weiß noch nicht"] = "Ana=Heat | Ben=Up ?weiß noch nicht"
	cases["Ana: Heat\nBen: Up\nCy: Dziś wybieram Rejs"] = "Ana=Heat | Ben=Up ?Dziś wybieram Rejs"
	cases["Ana: Heat\nCy: Escolho Tabu"] = "Ana=Heat ?Escolho Tabu"
	cases["Place: The Loft\nAna: Heat\nBen: Up"] = "Ana=Heat | Ben=Up ?The Loft"
	cases["[민수] [오후 6:01] 기생충\nHeat\nUp"] = "Heat | Up ?[민수] [오후 6:01] 기생충"
	cases["Czas,Imię,Jaki film?\n2026-03-12 18:01:00,Kasia,Ida\n2026-03-12 18:02:00,Wojtek,Rejs"] = "Is this who picked?"
	cases["Ana: Heat (1995), Up (2009)\nBen: Jaws"] = "Ben=Jaws ?Heat (1995)"
	cases["Kadr\nUp (2009)\nBig (1988)\nRan (1985)\nHer (2013)"] = "Up (2009) | Big (1988) | Ran (1985) | Her (2013) ?Kadr"
	cases["Ana: Heat\nBen: How about tremors"] = "Ana=Heat ?How about tremors"
	cases["Heat\nUp\nAna: Jaws"] = "Heat | Up ?Ana: Jaws"
	cases["Name,Film\nAna,Heat\nBen,ich nehme Fargo\nCy,TBD"] = "Ana=Heat ?ich nehme Fargo ?TBD"
	checkVerdicts(t, Options{}, cases)
}

func TestPlainPicksStayPlain(t *testing.T) {
	const backed = "Ben=Alien | Cy=Heat | Ana=Alien"
	cases := map[string]string{
		"Me: Heat\nLeon: Alien":                                      "Me=Heat | Leon=Alien",
		"Ana: Leon\nLeon: Heat\nMe - Up":                             "Ana=Leon | Leon=Heat | Me=Up",
		"12/17/26, 6:02 PM - Leon: Heat\n12/17/26, 6:03 PM - Me: Up": "Leon=Heat | Me=Up",
		"Me:\nHeat\nLeon:\nUp":                                       "Me=Heat | Leon=Up",
		chat("Leon: Leon", "Me: Despicable Me", "Max: Mad Max"):      "Leon=Leon | Me=Despicable Me | Max=Mad Max",
		"*batteries not included\nHeat\nUp":                          "*batteries not included | Heat | Up",
		"- *batteries not included\n- M*A*S*H\n- Up":                 "*batteries not included | M*A*S*H | Up",
		"Ana: *batteries not included\nBen: Im Westen nichts Neues\nCy: Todo sobre mi madre\nDee: Who framed Roger Rabbit?": "Ana=*batteries not included | Ben=Im Westen nichts Neues | Cy=Todo sobre mi madre | Dee=Who framed Roger Rabbit?",
		"Ben: Alien\nCy: Heat\nAna: same as Ben":                                            backed,
		"Name,Film\nBen,Alien\nCy,Heat\nAna,Same as Ben":                                    backed,
		chat("Ben Okoro: Alien", "Ana: +1 Ben", "Cy: same as Ana"):                          "Ben Okoro=Alien | Ana=Alien | Cy=Alien",
		chat("Ana: Hable con ella", "Ben: Los olvidados", "Cy: Roma", "Dee: samme som Ana"): "Ana=Hable con ella | Ben=Los olvidados | Cy=Roma | Dee=Hable con ella",
		"Bo: I Kina spiser de hunde\nAna: 耳をすませば":                                           "Bo=I Kina spiser de hunde | Ana=耳をすませば",
		"Heat - so good\nUp - so good":                                                      "Heat | Up",
		"Heat - Oda\nThe Thing - Xu\nUp - Ugo":                                              "Which half is the film?",
		"19:31:05 From Ana Ruiz to Everyone:\n\tHeat\n19:31:42 From Ben to Everyone:\n\tUp": "Ana Ruiz=Heat | Ben=Up",
		"Ana: Heat\nBen: Up\nCy: Auf der anderen Seite (2007)":                              "Ana=Heat | Ben=Up | Cy=Auf der anderen Seite (2007)",
		"Ana: How about Heat?\nBen: Up for me please\nCy: Let's do Alien":                   "Ana=Heat | Ben=Up | Cy=Alien",
		"Name,Film,Year\nAna,my pick is Dune,1984\nBen,Up,2009":                             "Ana=Dune (1984) | Ben=Up (2009)",
		"## Ana\n- Heat\n## Ben\n- Up":                                                      "Ana=Heat | Ben=Up",
		"Ana: my pick is Heat\nBen: Maybe Baby":                                             "Ana=Heat | Ben=Maybe Baby",
	}
	for _, backing := range []string{"same as Ben", "Same as ben!", "+1 Ben", "+1 @Ben", "+1 for Ben's", "wie Ben", "Comme Ben", "lo mismo que Ben"} {
		cases[chat("Ben: Alien", "Cy: Heat", "Ana: "+backing)] = backed
	}
	checkVerdicts(t, Options{}, cases)
}

func TestAChatIsARepeatedStampAndAName(t *testing.T) {
	cases := map[string]string{}
	for _, stamp := range []string{
		"12/03/2026 à 18:04 - ", "12/03/2026 às 18:04 - ", "12/3/26, 6:04 p. m. - ", "12/3/26 6:04 de la tarde - ", "12.3.2026 klo 18.04 - ",
		"12-03-2026 18:04 - ", "2026/03/12 18:04 - ", "2026. 3. 12. 오후 6:04 - ", "12.03.26, 18:04 Uhr - ", "12/03/2026 18h04 - ",
		"[12/03/2026 à 18:04:11] ", "[2026/3/12 下午6:04:11] ", "[12 mars 2026 à 18:04] ", "[jeudi 18 h 04] ", "[12.03.2026 kl. 18.04.11] ",
		"١٢/٣/٢٠٢٦، ٦:٠٤ م - ", "[6:04 p. m., 12/3/2026] ", "2026年3月12日 18:04 - ", "2026년 3월 12일 오후 6:04, ",
	} {
		cases[stamp+"Anaïs: Heat\n"+stamp+"Benoît: Alien: Romulus\n"+stamp+"Anaïs: <Médias omis>"] = "Anaïs=Heat | Benoît=Alien: Romulus"
	}
	for _, stamp := range []string{" — Aujourd’hui à 18:04", " — Gestern um 18:04 Uhr", " — hoy a las 18:04", ", [12/03/2026 à 18:04]"} {
		cases["Anaïs"+stamp+"\nHeat\nBenoît"+stamp+"\nUp"] = "Anaïs=Heat | Benoît=Up"
	}
	cases["12/03/2026, 18:04 - Anaïs\u00a0: Heat\n12/03/2026, 18:05 - Benoît : Up"] = "Anaïs=Heat | Benoît=Up"
	cases[chat("Ana: Heat", "Ana: \u200eBild weggelassen", "Ben: Up")] = "Ana=Heat | Ben=Up"
	checkVerdicts(t, Options{}, cases)
}

func TestAnOutlineShowsWhichLinesAreFilms(t *testing.T) {
	const two, dated, four = "Heat | Alien", "Heat (1995) | Alien (1979)", "Heat (1995) | Rififi (1955) | Alien (1979) | Solaris (1972)"
	checkVerdicts(t, Options{As: AsWatched}, map[string]string{
		"**Serata 1** | Rapine | Gio\n* *Heat* (1995)\n\n**Serata 2** | Spazio | Ugo\n* *Alien* (1979)": dated,
		"**Braquages**\nHeat\n\n**Espace**\nAlien":                                                      two,
		"__Krimi__\n1. Heat\n\n__Grusel__\n1. Alien":                                                    two,
		"**Heat**\n**Alien**": two,
		"Heat\n**Alien**\nUp": two + " | Up",
		"**Heat** (1995)\nViel zu lang.\n\n**Alien** (1979)\nSchön gruselig":                                             dated,
		"- **Heat** - by Mann\n- **Alien**, long and dark\n- Up - *so good*":                                             two + " | Up",
		"# Club\n## Heat (1995)\nWe all loved the shootout.\n## Alien (1979)\n- too scary for some":                      dated,
		"Our Year\n========\nHeat\nAlien":                                                                                two,
		"Heat\n---\nAlien\n---\nUp":                                                                                      two + " | Up",
		"---\ntitle: Club\ntags:\n  - films\n---\n![logo](a.png)\n<!--\nTodo\n-->\n- [Heat](./heat.md)\n- [[Alien]]<br>": two,
		"# Club\n\nWe meet on Thursdays, and take turns to choose.\n\n- Heat\n- Alien\n\nSee you all next year!":         two,
		"- Heat\n  - trop long, mais quelle fusillade\n- Alien\n  - flippant":                                            two,
		"- Heat\n  - Director: Mann\n  - Rating: 4\n- Alien\n  - Director: Scott\n  - Ana":                               two,
		"1. Heat\n   Demasiado larga, la verdad\n2. Alien\n   > En el espacio nadie puede oír tus gritos.":               two,
		"• Heat\n\t◦ za długi\n• Alien":                                                                                  two,
		"- Heat (1995)\n  - Great Shootout\n- Alien (1979)":                                                              dated,
		"- Crime\n  - Heat\n- Horror\n  - Alien":                                                                         two,
		"- Rapine\n  - Heat (1995)\n- Spazio\n  - Alien (1979)":                                                          dated,
		"- Heat\n  - Thief\n- Alien":                                                                                     two + " ?Thief",
		"- Rapine\n  - Heat\n- Spazio\n  - Alien":                                                                        "?Rapine ?Heat ?Spazio ?Alien",
		"## Films\n- Heat\n- Alien\n## Séries\n### 2024\n- Dark":                                                         two,
		"Heat\nAlien\n\nSerien\nDark\nThe Wire":                                                                          two,
		"## Filmy\n- Heat\n- Alien\n## Książki\n- Lalka":                                                                 two + " ?Lalka",
		"## Vus\n- Heat\n- Alien\n## À voir\n### Horreur\n- Ring":                                                        two,
		"# Star Trek series\n- Heat\n# Space\n- Alien":                                                                   two,
		"== Crime ==\nHeat\n== Space ==\nAlien":                                                                          two,
		"Enero\nHeat\nFebrero\nAlien":                                                                                    two,
		"Week 1\nHeat\nWeek 2\nAlien":                                                                                    two,
		"ATRACOS\nHeat\nUp\nESPACIO\nAlien":                                                                              "Heat | Up | Alien ?ATRACOS ?ESPACIO",
		"Kupper\n\nHeat\nAlien":                                                                                          two + " ?Kupper",
		"Raub (Januar)\n\nHeat (1995)\n\nRififi (1955)\n\nAll (Februar)\n\nAlien (1979)\n\nSolaris (1972)":               four + " ?Raub (Januar) ?All (Februar)",
		"Heists\nHeat (1995)\nRififi (1955)\nSpace\nAlien (1979)\nSolaris (1972)":                                        four + " ?Heists ?Space",
		"Heat (1995)\nRififi (1955)\nSpace\nAlien (1979)\nSolaris (1972)":                                                four + " ?Space",
		"6. März – Heat (1995)\n13. März – Fällt aus\n20. März – Alien (1979)\n27. März – ei elokuvaa":                   dated + " ?Fällt aus ?ei elokuvaa",
		"6 mars : Heat\n13 mars : Pas de séance\n20 mars : Alien":                                                        two + " ?Pas de séance",
		"Heat\nAlien\nUp\nNächstes Mal bringt bitte jeder etwas mit.":                                                    two + " | Up ?Nächstes Mal bringt bitte jeder etwas mit.",
		"Heat - too long\nAlien - scary":                                                                                 two,
		"Heat - Oda\nAlien - Xu\nThe Thing - Oda":                                                                        two + " | The Thing",
		"Heat - Michael Mann\nAlien - Ridley Scott":                                                                      "Which half is the film?",
		"* Tiburón. *Jaws* (1975)\n* Les Dents / *Teeth* (2007)":                                                         "Tiburón (1975) aka Jaws | Les Dents (2007) aka Teeth",
		"Heists (January)\nHeat\nSpace (February)\nAlien":                                                                two + " ?Heists (January) ?Space (February)",
		"# Club\n## Rules\n- No Phones\n## Watched\n- Heat\n- Alien":                                                     two + " ?No Phones",
		"# Cine\nAquí van las que hemos visto.\n## Vistas\nSon pocas, por ahora.\n### Miedo\n- Heat — Muy larga, pero vale la pena.\n- Alien": two,
		"4 marzo: Heat (1995)\n11 marzo: Sciopero\n18 marzo: Alien (1979)":                                                                    dated + " ?Sciopero",
		"5 Jan - Heat (Oda)\n12 Jan - Alien (Xu)\n19 Jan - Snow day\n26 Jan - Up (Oda)":                                                       two + " | Up ?Snow day",
		"- Der Clou (*The Sting*, 1973)\n- Sueurs froides — *Vertigo* (1958)\n- 乱 *Ran* (1985)\n- **Tubarão** (Jaws) (1975)":                  "Der Clou (1973) aka The Sting | Vertigo (1958) aka Sueurs froides | Ran (1985) aka 乱 | Tubarão (Jaws) (1975)",
		"* Alien, el octavo pasajero. *Alien* (1979)":                                                                                         "Alien, el octavo pasajero (1979) aka Alien",
		"**Heat**\nUSA / 1995\nUn voleur et un policier se guettent.\n\n**Alien**\nUK / 1979\nUn cargo répond à un appel.":                    "?Heat ?USA / 1995 ?Alien ?UK / 1979",
		"| Film | Who |\n|-|-|\n| **Heat** | Ana |\n| [Alien](alien.md) | Ben |":                                                              two,
		"Heat (1995)\nAlien (1979)\nFargo": dated + " | Fargo",
		"Fargo\nHeat (1995)\nAlien (1979)": "Fargo | " + dated,
	})
}

func TestALineIsJudgedByWhereItStands(t *testing.T) {
	const two, dated = "Heat | Alien", "Heat (1995) | Alien (1979)"
	checkVerdicts(t, Options{As: AsWatched}, map[string]string{
		"Noite do crime\nHeat\n\nNoite do espaço\nAlien":    two + " ?Noite do crime ?Noite do espaço",
		"Spotkanie 1 (u Oli)\nHeat\nSpotkanie 2\nAlien":     two + " ?Spotkanie 1 (u Oli) ?Spotkanie 2",
		"Kadr\n\nWieczór 1\nHeat\n\nWieczór 2\nAlien":       two + " ?Kadr ?Wieczór 1 ?Wieczór 2",
		"Heat\nAlien\nUp\nreste à fixer":                    two + " | Up ?reste à fixer",
		"Heat (1995)\nAlien (1979)\nCasse (janvier)":        dated + " ?Casse (janvier)",
		"Heat\nAlien\nWant to see\nUp":                      two,
		"Heat\nAlien\n13/02/2026":                           two + " ?13/02/2026",
		"Club\n1 Heat\n2 Alien":                             two,
		"Heat (1995)\nAlien (1979)\nDark (2017) - Season 1": dated,
		"• Heat\n  - way too long, but fun\n• Alien":        two,
		"# Crime\n* Heat, 1995\n> we all loved it so much.\n# Space\n* Alien, 1979\n> nobody slept well after that.": dated,
		"Kadr\nOda: Heat (1995)\nXu: Alien (1979)":   dated + " ?Kadr",
		"Heat\nAlien\nDirector: Ridley Scott":        two + " ?Director: Ridley Scott",
		"March\n1 Heat\n2 Alien\nApril\n3 Up":        two + " | Up",
		"Œuvre;#\nHeat;1\nAlien;2":                   two,
		"Name,Choice\n\"I, Tonya\",Oda\nFace/Off,Xu": "I, Tonya | Face/Off",
		"Heat,Up,Jaws": "?Heat,Up,Jaws",
		"🎬 **Avond 4** / Misdaad\n+ Heat (1995)\n🎬 **Avond 5** / Ruimte\n+ Alien (1979)":                    dated,
		"- **Wieczór 1**\n  - Heat\n- **Wieczór 2**\n  - Alien":                                             two,
		"1. Heat (1995)\n   - Too long\n   - Better than Thief (1981)\n2. Alien (1979)":                     dated + " ?Better than Thief (1981)",
		"FILM\nHeat\nAlien\n\nSERIE TV\nBoris":                                                              two,
		"Fecha;Película\n14/03/2025;Heat\n21/03/2025;— Semana Santa —\n28/03/2025;Alien":                    two + " ?— Semana Santa —",
		"Datum,Film,Jaar\n17-01-2025,Heat,1995\n24-01-2025,Storing,\n31-01-2025,Alien,1979":                 dated + " ?Storing",
		"Three Colours: Red (1994)\nThree Colours: Blue (1993)\nUp (2009)":                                  "Three Colours: Red (1994) | Three Colours: Blue (1993) | Up (2009)",
		"Napady\n1. Heat\nKomedie\n1. Sami swoi":                                                            "Heat | Sami swoi ?Komedie",
		"Heat\n    -> mit Pause schauen\nAlien":                                                             two,
		"■ Avond 4\n+ Heat (1995)\n■ Ruimte\n+ Alien (1979)":                                                dated + " ?Avond 4 ?Ruimte",
		"| Titel |Jahr|\n|-|-|\n| Heat |1995|\n| Alien |1979|\n\n## Serien (nur zu Hause)\n\n| Dark |2017|": dated,
		"14. 1. | Heat (1995)\n21. 1. | Prázdniny\n28. 1. | Alien (1979)":                                   dated + " ?Prázdniny",
		"Data,Film\n2025-05-09,Heat\n2025-05-16,brak chętnych\n2025-05-23,Alien":                            two + " ?brak chętnych",
		"Heat (1995)\nThe Hunt (2012), a.k.a. Jagten":                                                       "Heat (1995) | The Hunt (2012) aka Jagten",
		"Heat\nHalf term - no meeting\nAlien":                                                               two + " ?Half term",
		"Kadr\n→ Heat\n→ Alien":                                                                             two,
		"[Soygun]\nHeat\n[Uzay]\nAlien":                                                                     two + " ?[Soygun] ?[Uzay]",
		"■1月\nHeat\n■2月\nAlien":                                                                             two + " ?1月 ?2月",
		"【第1回】\n・Heat\n【第2回】\n・Alien":                                                                       two + " ?【第2回】",
		"Leden\nHeat\nÚnor\nAlien":                                                                          two,
		"Styczeń\nHeat\nLuty\nAlien":                                                                        two,
		"Klub Filmowy\nHeat\nAlien":                                                                         two + " ?Klub Filmowy",
		"- Heat\n- Alien\n\nSabine fehlte":                                                                  two + " ?Sabine fehlte",
		"## Filmler\n- Heat\n- Alien\n## Kitaplar\n- Tutunamayanlar":                                        two + " ?Tutunamayanlar",
		"## Membros\n- João\n- Rui\n## Sessões\n- Heat\n- Alien":                                            two + " ?João ?Rui",
		"## Soci\n- Ugo\n- Gio\n## Proiezioni\n- Heat (1995)\n- Alien (1979)":                               dated + " ?Ugo ?Gio",
		"Heat (1995)\nMichael Mann\n\nAlien (1979)\nRidley Scott":                                           dated + " ?Michael Mann ?Ridley Scott",
		"1. Je vais bien, ne t'en fais pas\n2. On connaît la chanson\n3. Amour":                             "Je vais bien, ne t'en fais pas | On connaît la chanson | Amour",
		"- [x] Lola rennt\n- [x] Heat\n- [ ] Up\n- [ ] Big":                                                 "Lola rennt | Heat",
		"Toy Story 2\nHeat\n\nShrek 2\nAlien":                                                               "Toy Story 2 | Heat | Shrek 2 | Alien",
		"- Heat\n- Alien\n\nWe all agreed that the best film of this year was surely Heat (1995)":           two + " ?We all agreed that the best film of this year was surely Heat (1995)",
	})
}

func TestAFilmMayTakeSeveralLines(t *testing.T) {
	checkVerdicts(t, Options{As: AsWatched}, map[string]string{
		"Film: Heat\nWybrał: Wojtek\nOcena: 8/10\n\nFilm: Alien: Romulus\nWybrał: Kasia\nOcena: 9/10": "Heat | Alien: Romulus",
		"- title: \"Heat\"\n  by: Oda\n  watched: 2020-03-05\n- title: Up\n  by: Xu":                  "Heat",
		"Heat\nRegia: Michael Mann\nVoto: 8\n\nAlien\nRegia: Ridley Scott\nVoto: 9":                   "Heat | Alien",
		"Leffa: Heat\nValitsi: Ana\nLeffa: Up\nValitsi: Ben\nLeffa: Big\nValitsi: Ana":                "Heat | Up | Big",
		"Heat\nhttps://youtu.be/a1\n\nUp\nhttps://youtu.be/b2":                                        "Heat | Up",
		"Oda: Heat\nXu: Up\nOda: Big\nXu: Alien":                                                      "Heat | Up | Big | Alien",
	})
	checkVerdicts(t, Options{As: AsNights}, map[string]string{
		"Date: 2026-01-16\nFilm: Heat\nPicked by: Ana\n\nDate: 2026-01-23\nFilm: Up\nPicked by: Ben": "2026-01-16 Heat Ana | 2026-01-23 Up Ben",
	})
}

func TestTidyListsOfTitlesStayPlain(t *testing.T) {
	for _, titles := range []string{
		"Le fabuleux destin d'Amélie Poulain | Bienvenue chez les Ch'tis | Ascenseur pour l'échafaud | De battre mon cœur s'est arrêté",
		"Mujeres al borde de un ataque de nervios | Todo sobre mi madre | ¿Qué he hecho yo para merecer esto? | Volver",
		"Im Westen nichts Neues | Angst essen Seele auf | Aguirre, der Zorn Gottes | Lola rennt | M | JFK | Heat",
		"Heat | *batteries not included | mother! | sex, lies, and videotape | Good Night, and Good Luck. | The Holiday | Up",
		"Star Wars: A New Hope | Star Wars: The Last Jedi | Star Wars: Episode I: The Phantom Menace | Star Wars: Return of the Jedi | Up",
		"Der Herr der Ringe: Die Gefährten | Der Herr der Ringe: Die zwei Türme | Der Herr der Ringe: Die Rückkehr des Königs",
		"Mission: Impossible - Fallout | Mission: Impossible - Ghost Protocol | John Wick: Chapter 3: Parabellum",
		"七人の侍 | 기생충 | Иди и смотри | 1917 | 2046 | Heat", "the thing | eternal sunshine of the spotless mind | heat | get out",
		"Dr. Strangelove or: How I Learned to Stop Worrying and Love the Bomb | Heat | Up",
		"Eternal sunshine of the spotless mind | Heat | Fargo | Alien", "A Series of Unfortunate Events | The Game | Serial Mom | May | Open Season",
	} {
		cases := map[string]string{}
		for _, marker := range []string{"", "- ", "\n", "2026-02-06 "} {
			cases[marker+strings.ReplaceAll(titles, " | ", "\n"+marker)] = titles
		}
		checkVerdicts(t, Options{As: AsWatched}, cases)
	}
}

func TestEpisodesAreKnownByTheirShape(t *testing.T) {
	history := func(titles ...string) string {
		return "Title,Date\n\"" + strings.Join(titles, "\",3/14/26\n\"") + "\",3/1/26"
	}
	checkVerdicts(t, Options{As: AsWatched}, map[string]string{
		history("Les Quais: Saison 2: Le bac", "Heat", "Marée: Mini-série: Épisode 1", "Brigade: Épisode 6", "Mission : Impossible"):   "Heat | Mission : Impossible",
		history("El puerto: Parte 2: La redada", "Volver", "Dune: Parte dos", "Kill Bill: Vol. 1", "Kill Bill: Vol. 2"):                "Volver | Dune: Parte dos | Kill Bill: Vol. 1 | Kill Bill: Vol. 2",
		history("Port: 2. évad: Razzia", "Liman: 1. Sezon: Dönüş", "港: シーズン1: 帰還", "항구: 시즌 2: 귀환", "Порт: Часть 1: Рейд", "Heat"):      "Heat",
		history("Tide: Low Water (Episode 1)", "Flut: Ebbe (Folge 2)", "Vlna: Odliv (Díl 3)", ": Episode 4", "Heat"):                   "Heat ?Vlna: Odliv (Díl 3)",
		history("Tide: Ebb", "Tide: Flood", "Tide: Neap", "Tide: Spring", "Heat", "Brazil: The Cut"):                                   "Heat | Brazil: The Cut",
		history("Tide: Ebb", "Tide: Flood", "Arena: Vengeance: Libertus", "Heat", "Up", "Big"):                                         "Heat | Up | Big ?Tide: Ebb ?Tide: Flood ?Arena: Vengeance: Libertus",
		history("Avatar: The Last Airbender: Book 1: The Boy", "Avatar: The Way of Water", "Heat"):                                     "Avatar: The Way of Water | Heat ?Avatar: The Last Airbender: Book 1: The Boy",
		"Profile Name,Start Time,Title,Supplemental Video Type\nAna,2026-03-14 21:02:00,Heat_hook,HOOK\nAna,2026-03-07 19:30:00,Heat,": "Heat",
		history("Tide: Season 1: Ebb", "Flut: Staffel 2: Ebbe", "想見你: 第 4 集", "Heat"):                                                  "Heat ?想見你: 第 4 集",
		history(append(slices.Repeat([]string{"Tide: Season 1: Ebb"}, 12), "Chefs: Bread", "Heat", "Alien: Romulus")...):               "Heat | Alien: Romulus ?Chefs: Bread",
		"Tytuł,Rodzaj\nIda,film\nRojst,serial\nRejs,film\nWataha,sarja\nMiś,film":                                                      "Ida | Rejs | Miś ?Wataha",
		"Title,Year\nTide: Ebb,2001\nTide: Flood,2002\nTide: Neap,2003\nTide: Spring,2004":                                             "Tide: Ebb (2001) | Tide: Flood (2002) | Tide: Neap (2003) | Tide: Spring (2004)",
	})
}

func TestAColumnIsKnownByItsCells(t *testing.T) {
	checkVerdicts(t, Options{As: AsNights}, map[string]string{
		"n,fecha,titulo,anio_estreno,pais\n1,2026-02-06,Dune,1984,EEUU\n2,2026-02-20,Dune,2021,EEUU":                             "2026-02-06 Dune (1984) | 2026-02-20 Dune (2021)",
		"Kausi;Pvm;Elokuva\n2025;6.2.2025;Heat\n2025;13.2.2025;Up\n2026;6.2.2026;Big":                                            "2025-02-06 Heat | 2025-02-13 Up | 2026-02-06 Big",
		"Date;Titre;Note\n13/03/2026;Heat;9\n20/03/2026;Up;6":                                                                    "2026-03-13 Heat 4.5 | 2026-03-20 Up 3",
		"Datum;Film;Hodnocení\n13.03.2026;Heat;4,5\n20.03.2026;Up;3":                                                             "2026-03-13 Heat 4.5 | 2026-03-20 Up 3",
		"#,Date,Film\n1,2026-03-06,Heat\n1.5,2026-03-13,Up\n2,2026-03-20,Big":                                                    "2026-03-06 Heat | 2026-03-13 Up | 2026-03-20 Big",
		"Date,Film,oda_rating,xu_rating\n2026-03-06,Heat,4.5,\n2026-03-13,Up,3,2":                                                "2026-03-06 Heat | 2026-03-13 Up",
		"Date;Film;Présents\n13/03/2026;Heat;4\n20/03/2026;Up;3":                                                                 "2026-03-13 Heat | 2026-03-20 Up",
		"Data;Film;Scelto da\n13/03/2026;Heat;Ugo e Gio\n20/03/2026;Up;Ugo":                                                      "2026-03-13 Heat Ugo+Gio | 2026-03-20 Up Ugo",
		"Date;Film;Réalisé par\n13/03/2026;Heat;Mann\n20/03/2026;Thief;Mann":                                                     "2026-03-13 Heat | 2026-03-20 Thief",
		"Datum;Film;Vybral\n13.03.2026;Heat;Jan\n20.03.2026;Up;Zdeněk":                                                           "2026-03-13 Heat Jan | 2026-03-20 Up Zdeněk",
		"Datum;Film;Vybral\n13.03.2026;Heat;Jiří\n20.03.2026;Up;Zdeněk\n27.03.2026;Big;Jiří":                                     "Is this who picked?",
		"Date,Film,Who\n2026-03-06,Heat,Ana\n2026-03-13,ei elokuvaa,\n2026-03-20,Up,Ben\n2026-03-27,Big,Cy":                      "2026-03-06 Heat Ana | 2026-03-20 Up Ben | 2026-03-27 Big Cy ?ei elokuvaa",
		"Datum;Film\n06.03.2026;Heat\n13.03.2026;Sommerpause":                                                                    "2026-03-06 Heat ?Sommerpause",
		"Nos films de 2022\n\n4 mars – Heat\n8 avril – Up":                                                                       "2022-03-04 Heat | 2022-04-08 Up",
		"Sæson 2022\n4 March – Heat\n8 April – Up\n2023\n6 Jan – Big":                                                            "2022-03-04 Heat | 2022-04-08 Up | 2023-01-06 Big",
		"Season 2023/24\n\nFri 15 Dec – Heat\nFri 19 Jan – Up":                                                                   "2023-12-15 Heat | 2024-01-19 Up",
		"Data;Film;Di chi\n13/03/2026;Heat;Gio\n20/03/2026;Up;–\n27/03/2026;Big;Gio":                                             "Is this who picked?",
		"Dátum;Film;Jelen;Pont (1-5)\n2025.09.19.;Heat;5;3\n2025.09.26.;Up;4;4":                                                  "2025-09-19 Heat 3 | 2025-09-26 Up 4",
		"Fecha,En casa de,Película,La eligió\n14/03/2025,Rosa,Heat,Pablo\n21/03/2025,Rosa,Up,Marta":                              "Is this who picked?",
		"Aurora (dal 1998), programma 2025:\nvr 16 jan Heat\nvr 13 feb Up":                                                       "2025-01-16 Heat | 2025-02-13 Up",
		"## 2026-03-06\n- Heat\n## 13 March 2026\n- Up":                                                                          "2026-03-06 Heat | 2026-03-13 Up",
		"Elokuvat 2022,\nDate,Film\n4 March,Heat\n8 April,Up":                                                                    "2022-03-04 Heat | 2022-04-08 Up",
		"# 2022\n| Date | Film |\n|-|-|\n| 4 Mar | Heat |\n\nA fine year.\n\n# To watch\n| Date | Film |\n|-|-|\n| 5 May | Up |": "2022-03-04 Heat",
	})
}

func TestAGridMayRunEitherWay(t *testing.T) {
	const both, ask = "Heat | The Third Man", "Where are the films?"
	checkVerdicts(t, Options{As: AsWatched}, map[string]string{
		"Scores\n,Week 1,Week 2\nName,Heat,The Third Man,,Seen\nAna,8,7.5,,2\nBen,6.5,,,1\nMean:,7.2,7.5":     both,
		";Heat;The Third Man;Average\nAna;8;7;7,5\nJiří;6;9;7,5":                                              both,
		"Wer\tHeat\tThe Third Man\nOda\tx\t\nXu\tx\tx":                                                        both,
		",Ana,Jiří\nHeat,8,7\nThe Third Man,6,9":                                                              both,
		"Name,Oda,Xu\nHeat,8,7\nThe Third Man,6,9":                                                            both,
		"Film,Oda,Xu\nHeat,8,7\nAlien,6,9":                                                                    "Heat | Alien",
		"Name,Heat,Alien\nOda,8,7\nXu,6,9":                                                                    ask,
		"Name,Week 1,Week 2\nAna,x,\nBen,x,x":                                                                 ask,
		"Date,2026-03-06,2026-03-13\nFilm,Heat,The Third Man\nPicked by,Oda,Xu":                               both,
		",Ana,Ben\nCrime,Heat,The Third Man\nSpace,Alien,Moon":                                                both + " | Alien | Moon",
		"Anke;Bernd\nHeat;Fargo\nAlien;Jaws":                                                                  ask,
		"Name,Round 1,Round 2\nAna,Heat,Fargo\nBen,Alien,Jaws":                                                ask,
		"Giulia,Marco\nHeat,The Third Man\nAlien,Moon":                                                        both + " | Alien | Moon",
		",Heat,Alien\nOda,adorei,chato\nXu,chato,gostei":                                                      ask,
		"Tarih;Seçen;Filmin adı;Yıl\n16.01.2026;Ayşe;Uzak;2002\n23.01.2026;Can;Ayla;2017":                     "Uzak (2002) | Ayla (2017)",
		"Nr,Film,Vuosi\n1,Up,2009\n2,Big,1988\n3,Ran,1985\n,Yhteensä,":                                        "Up (2009) | Big (1988) | Ran (1985) ?Yhteensä",
		"Picked by,Oda,Xu\nFilm,Heat,The Third Man\nOda,9,8\nXu,7,9\nUgo,8,7\nGio,5,9\nTotal,29,33":           both,
		"Film,Heat,Alien\nAna,8,7\nBen,6,9":                                                                   ask,
		"Prénom;Heat;Alien;Up\nMaëlle;4,5;5;3\nHugo;4;abs;4\nInès;3,5;4;abs":                                  ask,
		"Sorszám,Cím,Év,Ország\n1,Solaris,1972,Szovjetunió\n2,Körhinta,1956,Magyarország\n3,Solaris,2002,USA": ask,
		"Nº,Nome,Heat,Alien\n1,Duarte,4,5\n2,Rui,3,4":                                                         ask,
		"Film,Punkte,Film,Punkte\nHeat,8,Alien,7\nUp,6,Moon,9":                                                ask,
		"Heat,Crime\nAlien,Horror":                                                                            "Heat | Alien",
		"Leffa;Valitsija\nHeat;Ana\nAlien;Ben\nUp;Ana":                                                        "Heat | Alien | Up ?Leffa",
	})
}

func TestEachAnswerReadsTheListItsWay(t *testing.T) {
	for text, want := range map[string][]string{
		"Name,Heat,Alien\nOda,8,7\nXu,6,9":                     {"Oda | Xu", "Heat | Alien"},
		";Anke;Bernd\nKrimi;Heat;Fargo\nAll;Alien;Moon":        {"Heat | Fargo | Alien | Moon", "Anke | Heat | Alien"},
		"Film,Punkte,Film,Punkte\nHeat,8,Alien,7\nUp,6,Moon,9": {"Heat | Up", "Heat | Alien | Up | Moon"},
		"Heat - Michael Mann\nAlien - Ridley Scott":            {"Heat | Alien", "Michael Mann | Ridley Scott", "Heat - Michael Mann | Alien - Ridley Scott"},
	} {
		asked, _ := read(text, Options{As: AsWatched})
		var got []string
		for _, answer := range asked.Question.Answers {
			reading, err := read(text, answer.Options)
			if err != nil {
				t.Fatalf("%q, %s: %v", text, answer.Label, err)
			}
			got = append(got, spellReading(reading))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestTheCatalogueIsAskedFirst(t *testing.T) {
	knows := func(films []identity.Film) map[identity.Film]bool {
		answers := map[identity.Film]bool{}
		for _, film := range films {
			answers[film] = slices.Contains([]string{"Heat", "Fargo", "Volver", "Cancelled", "Blade runner"}, film.Title)
		}
		return answers
	}
	checkVerdicts(t, Options{Catalog: knows}, map[string]string{
		chat("Ana: Heat", "Ana: Lasagne", "Ben: Blade runner", "Cy: Llego tarde"): "Ana=Heat | Ben=Blade runner",
		chat("Ana: Heat", "Ben: Geliyorum", "Cy: Hauptstraße 12"):                 "Ana=Heat ?Geliyorum ?Hauptstraße 12",
		chat("Ana: Heat", "Ana: Fargo"):                                           "?Heat ?Fargo",
		chat("Ana: Heat", "Ben: nunca he visto Volver"):                           "Ana=Heat ?Volver",
	})
	const four = "Up (2009)\nBig (1988)\nRan (1985)\nHer (2013)\n"
	checkVerdicts(t, Options{As: AsWatched, Catalog: knows}, map[string]string{
		four + "Fargo":       strings.ReplaceAll(four, "\n", " | ") + "Fargo",
		four + "Spazio":      strings.ReplaceAll(strings.TrimSpace(four), "\n", " | "),
		"Up\nBig\nCancelled": "Up | Big ?Cancelled",
	})
}

func TestAnImportNamesWhatItLeavesOutAndRefusesMostlyDoubt(t *testing.T) {
	reading, err := read("Heat\nUp\nBig\nRan\nHer\nNo film\nCancelled\nTBD\nPostponed", Options{As: AsWatched})
	if err != nil || !strings.HasSuffix(reading.Notices[0], `"TBD" (line 8), "Postponed" (line 9).`) {
		t.Errorf("got %q, %v", reading.Notices, err)
	}
	if _, err = read("Heat\nNo film\nCancelled", Options{As: AsWatched}); err == nil || !strings.Contains(err.Error(), `line 2: "No film" may be`) {
		t.Errorf("got %v", err)
	}
}

func TestAHistoryOfMostlyEpisodesStillGivesItsFilms(t *testing.T) {
	reading, err := read("Title,Date\nMarées: Le phare,3/14/26\nMarées: Adieu,3/13/26\nMarées: La nuit,3/12/26\nHeat,3/11/26\n", Options{As: AsWatched})
	if err != nil || spellReading(reading) != "Heat" || reading.CountUnsure() != 3 {
		t.Errorf("read %+v, %v", reading, err)
	}
}
