package hosting

// A classroom's window has no browser to tell it the teacher's language, so it speaks both.
const (
	startedText = `다리 건너기를 켰어요. Bridge Crossing is at %s

%s

수업하는 동안 이 창을 열어 두세요. 창을 닫으면 게임이 꺼져요.
Keep this window open during the lesson. Closing it stops the game.
`
	phonesText = `휴대폰은 이 컴퓨터와 같은 와이파이에서 아래 주소로 들어와요.
Phones on the same Wi-Fi as this computer come in at:
  %s`
	loopbackText = `-addr(BRIDGE_ADDR) 설정 때문에 이 컴퓨터에서만 열려요. 휴대폰도 들어오게 하려면 그 설정 없이 다시 켜세요.
-addr (BRIDGE_ADDR) lets in only this computer. To let phones in, start again without it.`
	noNetworkText = `아직 주소가 없어요. 이 컴퓨터를 와이파이에 연결한 뒤 브라우저를 새로 고치세요.
  No address yet. Connect this computer to the Wi-Fi, then reload the page in the browser.`

	noBrowserText = `
브라우저를 열지 못했어요. 아래 주소를 직접 여세요.
No browser could be opened. Open this address yourself:
  %s
`
	runningText = "다리 건너기가 이미 켜져 있어요. Bridge Crossing is already running at %s\n"

	failureText = `
다리 건너기를 켜지 못했어요. 열려 있는 다리 건너기 창을 모두 닫고 다시 켜 보세요.
그래도 안 되면 위의 [ERROR] 줄을 학교 전산 담당자에게 보여 주세요.
Bridge Crossing could not start. Close any other window of it, and try again.
If that does not help, show the [ERROR] line above to your school's IT staff.

Enter 키를 누르면 닫혀요. Press Enter to close.
`
)
