roster-first-name = 主名冊
roster-unknown-roster = 沒有「{ $typed }」這個名冊。本伺服器有：{ $names }。幹部可用 `/roster create` 另建一個。
roster-unknown-roster-none = 沒有「{ $typed }」這個名冊，也還沒有其他名冊。請不填此選項，或用 `/roster create` 建立。
roster-unknown-member = 沒有名為「{ $typed }」的成員。`/roster show` 可列出成員。
roster-ambiguous-member = 「{ $typed }」符合多位成員。請從輸入時的建議中選擇、指定名冊，或輸入其中之一：{ $choices }。
roster-ambiguous-row = 有多位成員叫 { $name }，表格未說明是哪一位。請新增 ID 欄。未做任何更改。
roster-member-gone = 該成員已不存在。`/roster show` 可列出成員。
roster-not-yours = { $name } 未與你綁定，只有幹部能修改其資料。若這是你，請用 `/me link` 申請。
roster-own-name-taken = { $name } 已在名冊上，但未與你綁定。若這是你，請用 `/me link` 申請；若不是，請用 `/me set name:` 以自己的遊戲暱稱加入。

roster-bad-name = 名稱須為 1 到 { $limit } 個字元。
roster-too-many-rosters = 每個伺服器最多有 { $limit } 個名冊。請用 `/roster delete` 刪除一個。
roster-name-taken = 已有名為 { $roster } 的名冊。請換個名稱，或用 `/roster rename` 給那個名冊改名。
roster-gone = 名冊 { $roster } 已被刪除。請先復原該次刪除，編號見 `/roster history`。
roster-full = { $roster } 將超過 { $limit } 人的上限。請移除一些成員，或另用一個名冊。未做任何更改。
roster-member-name-taken = { $roster } 中將有兩位成員叫 { $name }，兩人須有不同的遊戲 ID。未做任何更改。要修改現有的那位，請用 `/roster set`。
roster-id-taken = { $roster } 中將有兩位成員的遊戲 ID 為 { $id }，其中一位是 { $name }。未做任何更改。要修改現有的那位，請用 `/roster set`。
roster-holdings-full = { $name } 儲存的內容將超過 { $limit } KB。請先刪除一些。

sheet-empty = 「{ $file }」是空的，或所有工作表都被隱藏。請重新儲存後上傳。
sheet-damaged = 「{ $file }」已損壞，或不是 Excel 活頁簿。請重新儲存為 .xlsx 或 .csv。
sheet-old-or-locked = 「{ $file }」是舊版 .xls 檔案，或設有密碼。請儲存為無密碼的 .xlsx 或 .csv。
sheet-not-a-sheet = 「{ $file }」不是試算表，或文字已損壞。請上傳 .xlsx、.csv 或 .tsv 檔案；圖片和 PDF 無法讀取。
sheet-unclear-separator = 無法區分「{ $file }」的各欄。需要有表頭列，且儲存格之間用逗號、分號或定位字元分隔。請刪除表頭上方的內容，或另存為 xlsx。
sheet-unclosed-quote = 第 { $row } 列有引號未閉合，導致下方各列無法讀取。請刪除或補全引號。
sheet-unpacked-too-large = 「{ $file }」解壓縮後超過 { $limit } MB。請刪除不需要的工作表，或把所需的工作表另存為 CSV。
sheet-grid-too-large = 「{ $file }」超過上限（{ $rows } 列、{ $columns } 欄、{ $cells } 個儲存格或 { $text } MB 文字）。請只把表格複製到新檔案。

import-no-header = 找不到表頭列。表格需要有 `Name, Jessie, Jasser` 或 `Name, Hero, Skill` 這樣的一列，各佔一個儲存格，成員寫在下方。`/roster export` 可提供範本。
import-no-member-column = 第 { $row } 列像是表頭，但沒有成員欄。請把成員寫在同一欄，表頭為 `Name`。
import-split-at = 已按「{ $separator }」拆分儲存格。若不對，請刪除表頭上方的內容，或另存為 xlsx。
import-tab-key = 定位字元
import-side-by-side = 第 { $row } 列起有兩個並排的表格。請改為上下排放，或分別匯入。
import-no-members = 第 { $row } 列的表頭下方沒有成員。未做任何更改。
import-too-many = 表格的成員超過 { $limit } 人，超出單個名冊的上限。請分到多個名冊。
import-unknown-tab = 活頁簿中沒有可見的工作表「{ $typed }」。現有：{ $list }。
import-expired = 此預覽已儲存、已取消或已過期。如仍需要，請重新執行 `/roster import`。

roster-bad-roster-name = 名冊名稱不能只是 # 加數字，請加上文字。
roster-bad-id = 「{ $typed }」不是遊戲 ID。請從遊戲內的個人資料複製號碼，或輸入 `-` 表示無。
roster-heroes-hint = 請先寫英雄再寫等級：`Jessie 4★ Lv5, Jasser Lv3`。
roster-bad-level = { $hero }：無法辨識「{ $typed }」。星級（0 到 5）和技能（1 到 5）請寫成 `4★ Lv5`，也可寫 `yes`、`no`，或用 `?` 清除。
roster-hero-level = { $hero }：「{ $typed }」像是英雄本身的等級。請填第一個遠征技能的等級，1 到 5。
roster-hero-needed = 請用 `hero` 選項指定英雄。
roster-stars-without-hero = `skill:0` 表示未擁有該英雄，因此不能有星級。請去掉其中一項。

me-unknown-account = 「{ $typed }」不是你的帳號。`/me link` 可認領名冊上的成員，`/me add` 可新增帳號。
me-too-many-accounts = 你最多可自行新增 { $limit } 個帳號。幹部可用 `/roster add` 新增更多。
me-already-yours = { $name } 已與你綁定。可用 `/me show` 查看。
me-linked-to-another = { $name } 已與別人綁定。幹部可用 `/roster link` 更改。

history-unknown = 歷史紀錄中沒有此編號的更改。最多保留 { $changes } 次更改，保留 { $days } 天。
undo-nothing = 沒有可復原的更改。
undo-already = 該更改已被復原。`/roster history` 可查看是誰復原的。
undo-overtaken = { $name } 之後又被修改過，復原會遺失該修改。請先復原較晚的更改，編號見 `/roster history`。未做任何更改。
roster-no-longer-there = 該名冊已不存在。`/roster list` 可列出名冊。
roster-bad-troops = 「{ $typed }」不是士兵等級。請寫兵階、火晶等級或兩者：`T9`、`FC5`、`T11 FC8`。
sheet-too-many-tabs = 「{ $file }」的可見工作表超過 { $limit } 個。請把需要的那個複製到新檔案。
import-lists-too-long = 列出英雄的儲存格文字超過 1 MB。請刪除舊回覆，或拆分表格。
import-message-empty = 該訊息沒有檔案也沒有名單。請選擇附有表格，或每行一位成員的訊息。
undo-member-changed = { $name } 之後又被修改過，復原會遺失該修改。未做任何更改。`/roster undo change:{ $change } partly:true` 可復原其餘部分並保留之後的修改。
