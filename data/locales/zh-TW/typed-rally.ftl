typed-march-minutes = 分, 分鐘
typed-march-seconds = 秒, 秒鐘
typed-march-from-now = 後, 之後, 以後
