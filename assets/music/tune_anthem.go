package music

// The anthem is rock in E minor. Its verse leaps up in a three-three-two rhythm; its chorus answers in long notes
// that fall, in the relative major.
const (
	anthemTempo = 160

	callChords = "Em | Em | C | D B"
	callTune   = `E5:3 E5:3 B4:2 D5:2 E5:2 -:4   | E5:3 E5:3 B4:2 G5:2 F#5:2 D5:4 |
	              E5:3 E5:3 C5:2 E5:2 G5:2 -:4   | A5:3 F#5:3 D5:2 B5:3 F#5:3 D#5:2`

	verseOpening = `B4:3 E5:3 F#5:2 G5:6 F#5:1 E5:1 | B5:6 A5:2 G5:2 F#5:2 D5:4 |
	                E5:3 G5:3 C6:2 B5:4 G5:2 E5:2   | F#5:3 G5:3 A5:8 -:2 |`
	verseChords = "Em | Em | C | D | Em | G | Am | B"
	verseTune   = verseOpening + `
	                B4:3 E5:3 F#5:2 G5:6 A5:2       | B5:3 D6:3 B5:6 A5:2 G5:2 |
	                A5:3 E5:3 A5:2 C6:4 B5:2 A5:2   | B5:6 F#5:2 D#5:6 -:2`
	answerChords = "Em | Em | C | D | C | D | Em | Em"
	answerTune   = verseOpening + `
	                G5:3 E5:3 G5:2 C6:6 B5:2        | A5:3 F#5:3 A5:2 D6:4 B5:2 D6:2 |
	                E6:12 D6:2 B5:2                 | G5:2 A5:2 F#5:2 D5:2 E5:6 -:2`

	climbChords = "Am | Bm | C | D"
	climbTune   = `A4:4 C5:4 E5:6 D5:1 C5:1  | B4:4 D5:4 F#5:6 E5:1 D5:1 |
	               C5:4 E5:4 G5:6 F#5:1 E5:1 | D5:2 F#5:2 A5:2 D6:4 -:2 G5:2 A5:2`

	chorusOpening = `B5:6 C6:2 B5:2 A5:2 G5:4  | A5:6 D5:2 F#5:4 A5:4 |
	                 A5:6 B5:2 A5:2 F#5:2 D5:4 | G5:6 F#5:2 E5:4 E5:2 G5:2 |`
	chorusChords = "Cmaj7 | D | Bm7 | Em | Am | D | G | B7"
	chorusTune   = chorusOpening + `
	                 C6:6 B5:2 A5:4 E5:4       | F#5:3 G5:3 A5:2 D6:4 C6:4 |
	                 B5:6 A5:2 G5:4 B5:4       | A5:3 F#5:3 D#5:2 F#5:4 G5:2 A5:2`
	peakChords = "Cmaj7 | D | Bm7 | Em | Am | B | C D | Em"
	peakTune   = chorusOpening + `
	                 C6:6 B5:2 A5:4 C6:4       | B5:3 A5:3 B5:2 D#6:4 B5:4 |
	                 E6:3 C6:3 G5:2 F#6:3 D6:3 A5:2 | E6:12 -:4`

	bridgeChords = "Am7 | Em | Fmaj7 | C | Am7 | Em | Fmaj7 | B"
	bridgeTune   = `E5:6 A5:2 G5:4 E5:4      | G5:6 B4:2 E5:8 | C5:6 E5:2 C6:4 A5:4 | G5:12 -:4 |
	                E5:6 A5:2 C6:4 B5:2 A5:2 | B5:6 G5:2 E5:8 | A5:4 C6:4 E6:4 C6:4 | B5:8 F#5:4 D#5:4`

	soloChords = "Em | D | C | B"
	soloTune   = `E5:1 G5:1 B5:1 E6:3 D6:1 B5:1 G5:1 A5:1 B5:2 G5:1 F#5:1 E5:2 |
	              D5:1 F#5:1 A5:1 D6:3 C6:1 A5:1 F#5:1 G5:1 A5:2 F#5:1 E5:1 D5:2 |
	              C5:1 E5:1 G5:1 C6:1 E5:1 G5:1 C6:1 E6:3 D6:1 C6:1 G5:2 E5:2 |
	              D#6:1 C6:1 B5:1 A5:1 F#5:1 E5:1 D#5:1 C5:1 B4:4 -:4`
)

const everyFourBars = "x... .... .... ....  .... .... .... ....  .... .... .... ....  .... .... .... ...."

func anthemScore() score {
	return score{
		tempo: anthemTempo, level: 0.25,
		opening: anthemCall(),
		loop: []section{
			driving(verseChords).with(melody(lead(), verseTune)),
			driving(answerChords).with(melody(lead(), answerTune), secondVoice(brass(), answerTune).from(hot)),
			climbing(),
			soaring(chorusChords).with(melody(lead(), chorusTune)),
			soaring(peakChords).with(melody(lead(), peakTune), secondVoice(brass(), peakTune).from(hot)),
			anthemBridge(),
			driving(soloChords).with(melody(lead(), soloTune)),
		},
	}
}

// anthemCall has the whole band strike the brass's rhythm.
func anthemCall() section {
	return section{callChords, []part{
		melody(brass(), callTune),
		pattern(guitar(), "E2", "1--1 --1- 1-1- ..11 / 1--1 --1- 1--1 --1-"),
		pattern(bass(), "E1", "8--8 --8- 8-8- ..11 / 8--8 --8- 8--8 --8-"),
		drum(kick(), "x..x ..x. x.x. .... / x..x ..x. x..x ..x."),
		drum(snare(), ".... .... .... x.oo / .... .... oooo xxXX"),
		drum(hat(), "x.o."),
		drum(crash(), everyFourBars),
	}}
}

// driving is the verse's backing: a gallop under a rock beat.
func driving(chords string) section {
	return section{chords, []part{
		pattern(guitar(), "E2", "1--1 --1- 1.11 1.11").from(warm),
		pattern(bass(), "A1", "1-11 1-1- 1-11 8-5-"),
		drum(kick(), "x... ..x. x... ....  x... ..x. x.x. ...x / x... ..x. x... x..."),
		drum(snare(), ".... x... .... x...  .... x..o .... x... / .... x... xoxx ....").from(warm),
		pattern(toms(), "E2", ".... / 8853").from(hot),
		pattern(horns(), "G3", "c-.c -.c- .... ....").from(hot),
		pattern(sparkle(), "E4", "1585").from(boiling),
		drum(hat(), "x.o. / .... ...."),
		drum(crash(), everyFourBars).from(hot),
	}}
}

// climbing rises step by step to the chorus, over a snare roll.
func climbing() section {
	return section{climbChords, []part{
		melody(brass(), climbTune),
		pattern(pad(), "G3", "c--- ---- ---- ----").from(hot),
		pattern(guitar(), "E2", "1.1. / 1-1- 1-1- --.. ....").from(warm),
		pattern(bass(), "A1", "1-1- / 1-1- 1-1- --.. 5-3-"),
		drum(kick(), "x..."),
		drum(snare(), ".... x... / o.o. o.o. x.x. x.x.  oooo xxxx X... xxXX").from(warm),
		drum(openHat(), "..x.").from(hot),
	}}
}

// soaring is the chorus's backing: held chords, and a bass in octaves.
func soaring(chords string) section {
	return section{chords, []part{
		pattern(pad(), "G3", "c--- ---- c--- ----").from(hot),
		pattern(guitar(), "E2", "1--- --1- 1--- 1-1-").from(warm),
		pattern(bass(), "A1", "1-8- 1-8- 1-8- 1181"),
		pattern(sparkle(), "E4", "1358 t853").from(boiling),
		drum(kick(), "x... x... x... x..."),
		drum(snare(), ".... x... .... x... / .... x.xx .... xxXX").from(warm),
		pattern(toms(), "E2", ".... / 8855 ....").from(hot),
		drum(openHat(), "..x.").from(hot),
		drum(crash(), everyFourBars).from(hot),
	}}
}

// anthemBridge drops to half time, to let the room breathe.
func anthemBridge() section {
	return section{bridgeChords, []part{
		melody(vibes(), bridgeTune),
		pattern(pad(), "G3", "c--- ---- ---- ----").from(hot),
		pattern(bass(), "A1", "1--- ---- --1- 5-8- / 1-1- 1-1- 1111 8888"),
		pattern(sparkle(), "E4", "1.5. 8.5.").from(boiling),
		drum(kick(), "x... .... ..x. .... / x... x... x... x..."),
		drum(snare(), ".... .... x... .... / o.o. o.o. oooo xxXX").from(warm),
		drum(hat(), "o..."),
	}}
}

// anthemDuel is the anthem a tone higher and in harmony throughout, chorus first, over a double-time beat.
// It opens with a one-bar fill that can be entered on any step.
func anthemDuel() score {
	duet := func(chords, tune string) section {
		return racing(chords).with(melody(lead(), tune), secondVoice(brass(), tune))
	}
	return score{
		tempo: anthemTempo, transpose: 2, level: 0.26,
		opening: section{"D", []part{
			pattern(guitar(), "E2", "1111"),
			pattern(bass(), "A1", "1111"),
			drum(kick(), "x.x."),
			drum(snare(), "xoxo xoxo xxxx XXXX"),
		}},
		loop: []section{
			duet(chorusChords, chorusTune),
			duet(peakChords, peakTune),
			duet(soloChords, soloTune),
			duet(verseChords, verseTune),
			duet(answerChords, answerTune),
			climbing().with(melody(lead(), climbTune)),
		},
	}
}

func racing(chords string) section {
	return section{chords, []part{
		pattern(horns(), "G3", "c-.c -.c- .... ...."),
		pattern(guitar(), "E2", "1-11"),
		pattern(bass(), "A1", "1181"),
		pattern(sparkle(), "A4", "1585 t858"),
		drum(kick(), "x... x..x x... xx.."),
		drum(snare(), "..x. / ..x. ..x. xxxx ...."),
		pattern(toms(), "E2", ".... / 8531"),
		drum(hat(), "Xoxo"),
		drum(crash(), "x... .... .... ....  .... .... .... ...."),
	}}
}
