typed-yes = 是, 開啟
typed-no = 否, 關閉
typed-none = 無, 沒有, 清除
typed-and = 和
