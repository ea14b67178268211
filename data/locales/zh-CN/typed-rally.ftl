typed-march-minutes = 分, 分钟
typed-march-seconds = 秒, 秒钟
typed-march-from-now = 后, 之后, 以后
