error-internal = 抱歉，我们这边出错了，请重试。
error-database = 机器人的数据库繁忙或已满，操作未完成。请稍后重试；若反复出现，请告知机器人的维护者。
error-stale = 此按钮或指令已过期，请重新执行指令。
error-guild-only = 只能在已添加机器人的服务器中使用。
error-officers-only = 仅限干部操作：即有“管理服务器”权限，或有 `/settings officer-role` 所设身份组的成员。
error-busy = 机器人正忙于其他计算，请几秒后重试。
error-too-fast = 连续的大型请求太多，请 { $seconds } 秒后重试。
error-file-too-large = “{ $file }”超过 { $limit } MB 的上限。请删除图片和不用的工作表，或另存为 CSV。
error-file-unreadable = 无法打开“{ $file }”。请检查文件后重新上传。
error-form-needed = 还缺少内容。请加上以下选项重新执行指令：
error-command-unknown = 没有“{ $typed }”这个指令。`/help` 可列出全部指令。
error-subcommand = 请在 `/{ $command }` 后加上其中之一：{ $choices }。
error-option-missing = `{ $option }` 为必填。示例见 `/help { $command }`。
error-option-unknown = 没有选项接受“{ $typed }”。`/help { $command }` 可列出选项。
error-option-repeated = `{ $option }` 填了两次，请只留一个。
error-option-too-long = `{ $option }` 太长，最多 { $limit } 个字符。
error-option-integer = `{ $option }` 须为 { $min } 到 { $max } 的整数，不能是“{ $typed }”。
error-option-number = `{ $option }` 须为 { $min } 到 { $max } 的数字，不能是“{ $typed }”。
error-option-choice = `{ $option }` 不能是“{ $typed }”。可选：{ $choices }。
error-option-mention = `{ $option }` 须为 @提及或 Discord ID，不能是“{ $typed }”。

name-corrected = 已将“{ $typed }”识别为 { $name }。
name-suggestions = 你要找的是不是：{ $names }？
name-data-date = 数据截至 { $date }，不含之后的新内容。

page-previous = 上一页
page-next = 下一页
reply-cut = 其余内容无法放进一条消息。

chart-numbered = 图片无法显示部分名称，已用编号代替：{ $names }
