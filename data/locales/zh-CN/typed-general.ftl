typed-yes = 是, 开启
typed-no = 否, 关闭
typed-none = 无, 没有, 清除
typed-and = 和
