typed-march-minutes = 分
typed-march-seconds = 秒
typed-march-from-now = 後
