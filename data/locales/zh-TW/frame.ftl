error-internal = 抱歉，我們這邊出錯了，請重試。
error-database = 機器人的資料庫繁忙或已滿，操作未完成。請稍後重試；若反覆出現，請告知機器人的維護者。
error-stale = 此按鈕或指令已過期，請重新執行指令。
error-guild-only = 只能在已新增機器人的伺服器中使用。
error-officers-only = 僅限幹部操作：即有「管理伺服器」權限，或有 `/settings officer-role` 所設身分組的成員。
error-busy = 機器人正忙於其他計算，請幾秒後重試。
error-too-fast = 連續的大型請求太多，請 { $seconds } 秒後重試。
error-file-too-large = 「{ $file }」超過 { $limit } MB 的上限。請刪除圖片和不用的工作表，或另存為 CSV。
error-file-unreadable = 無法開啟「{ $file }」。請檢查檔案後重新上傳。
error-form-needed = 還缺少內容。請加上以下選項重新執行指令：
error-command-unknown = 沒有「{ $typed }」這個指令。`/help` 可列出全部指令。
error-subcommand = 請在 `/{ $command }` 後加上其中之一：{ $choices }。
error-option-missing = `{ $option }` 為必填。範例見 `/help { $command }`。
error-option-unknown = 沒有選項接受「{ $typed }」。`/help { $command }` 可列出選項。
error-option-repeated = `{ $option }` 填了兩次，請只留一個。
error-option-too-long = `{ $option }` 太長，最多 { $limit } 個字元。
error-option-integer = `{ $option }` 須為 { $min } 到 { $max } 的整數，不能是「{ $typed }」。
error-option-number = `{ $option }` 須為 { $min } 到 { $max } 的數字，不能是「{ $typed }」。
error-option-choice = `{ $option }` 不能是「{ $typed }」。可選：{ $choices }。
error-option-mention = `{ $option }` 須為 @提及或 Discord ID，不能是「{ $typed }」。

name-corrected = 已將「{ $typed }」辨識為 { $name }。
name-suggestions = 你要找的是不是：{ $names }？
name-data-date = 資料截至 { $date }，不含之後的新內容。

page-previous = 上一頁
page-next = 下一頁
reply-cut = 其餘內容無法放進一則訊息。

chart-numbered = 圖片無法顯示部分名稱，已用編號代替：{ $names }
