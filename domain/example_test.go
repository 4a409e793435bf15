package domain_test

import (
	"fmt"
	"strings"

	"bridge/domain"
)

// The specification's console game, on this package alone. A real one would draw from
// domain.BridgeRandomNumberGenerator{} and read os.Stdin.
func Example() {
	in := &console{lines: strings.Fields("2 3 U U R U d D D")}
	fmt.Println("다리 건너기 게임을 시작합니다.")
	length := ask(in, "다리의 길이를 입력해주세요.", domain.ParseLength)
	game := domain.NewBridgeGame(domain.NewBridgeMaker(&fixedNumbers{1, 0, 0}).MakeBridge(length))
	for !game.Phase().Finished() {
		game = takeTurn(in, game)
	}
	printResult(game)

	// Output:
	// 다리 건너기 게임을 시작합니다.
	// 다리의 길이를 입력해주세요.
	// 2
	// [ERROR] length must be a number from 3 to 20
	// 다리의 길이를 입력해주세요.
	// 3
	// 이동할 칸을 선택해주세요. (위: U, 아래: D)
	// U
	// [ O ]
	// [   ]
	// 이동할 칸을 선택해주세요. (위: U, 아래: D)
	// U
	// [ O | X ]
	// [   |   ]
	// 게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)
	// R
	// 이동할 칸을 선택해주세요. (위: U, 아래: D)
	// U
	// [ O ]
	// [   ]
	// 이동할 칸을 선택해주세요. (위: U, 아래: D)
	// d
	// [ERROR] move must be U or D
	// 이동할 칸을 선택해주세요. (위: U, 아래: D)
	// D
	// [ O |   ]
	// [   | O ]
	// 이동할 칸을 선택해주세요. (위: U, 아래: D)
	// D
	// [ O |   |   ]
	// [   | O | O ]
	// 최종 게임 결과
	// [ O |   |   ]
	// [   | O | O ]
	// 게임 성공 여부: 성공
	// 총 시도한 횟수: 2
}

// takeTurn asks only what the phase allows, so the game refuses neither answer.
func takeTurn(in *console, game domain.BridgeGame) domain.BridgeGame {
	if game.Phase() == domain.Fell {
		obey := ask(in, "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)", domain.ParseCommand)
		game, _ = obey(game)
		return game
	}
	game, _ = game.Move(ask(in, "이동할 칸을 선택해주세요. (위: U, 아래: D)", domain.ParseSide))
	printMap(game)
	return game
}

// ask repeats a question until the answer parses.
func ask[T any](in *console, question string, parse func(string) (T, error)) T {
	for {
		fmt.Println(question)
		answer, err := parse(in.readLine())
		if err == nil {
			return answer
		}
		fmt.Println("[ERROR]", err)
	}
}

func printMap(game domain.BridgeGame) {
	marks := map[bool]string{true: "O", false: "X"}
	rows := map[domain.Side][]string{}
	for _, step := range game.Steps() {
		rows[step.Side] = append(rows[step.Side], marks[step.Held])
		rows[step.Side.Other()] = append(rows[step.Side.Other()], " ")
	}
	fmt.Println("[", strings.Join(rows[domain.Up], " | "), "]")
	fmt.Println("[", strings.Join(rows[domain.Down], " | "), "]")
}

func printResult(game domain.BridgeGame) {
	outcomes := map[domain.Phase]string{domain.Crossed: "성공", domain.GaveUp: "실패"}
	fmt.Println("최종 게임 결과")
	printMap(game)
	fmt.Println("게임 성공 여부:", outcomes[game.Phase()])
	fmt.Println("총 시도한 횟수:", game.Attempts())
}

// console types the player's lines, and echoes them as a terminal would.
type console struct{ lines []string }

func (c *console) readLine() (line string) {
	line, c.lines = c.lines[0], c.lines[1:]
	fmt.Println(line)
	return line
}

// fixedNumbers is a BridgeNumberGenerator that leaves nothing to chance.
type fixedNumbers []int

func (f *fixedNumbers) Generate() (number int) {
	number, *f = (*f)[0], (*f)[1:]
	return number
}
