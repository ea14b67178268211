roster-first-name = 主名册
roster-unknown-roster = 没有“{ $typed }”这个名册。本服务器有：{ $names }。干部可用 `/roster create` 另建一个。
roster-unknown-roster-none = 没有“{ $typed }”这个名册，也还没有其他名册。请不填此选项，或用 `/roster create` 创建。
roster-unknown-member = 没有名为“{ $typed }”的成员。`/roster show` 可列出成员。
roster-ambiguous-member = “{ $typed }”符合多位成员。请从输入时的建议中选择、指定名册，或输入其中之一：{ $choices }。
roster-ambiguous-row = 有多位成员叫 { $name }，表格未说明是哪一位。请添加 ID 列。未做任何更改。
roster-member-gone = 该成员已不存在。`/roster show` 可列出成员。
roster-not-yours = { $name } 未与你绑定，只有干部能修改其资料。若这是你，请用 `/me link` 申请。
roster-own-name-taken = { $name } 已在名册上，但未与你绑定。若这是你，请用 `/me link` 申请；若不是，请用 `/me set name:` 以自己的游戏昵称加入。

roster-bad-name = 名称须为 1 到 { $limit } 个字符。
roster-too-many-rosters = 每个服务器最多有 { $limit } 个名册。请用 `/roster delete` 删除一个。
roster-name-taken = 已有名为 { $roster } 的名册。请换个名称，或用 `/roster rename` 给那个名册改名。
roster-gone = 名册 { $roster } 已被删除。请先撤销删除，编号见 `/roster history`。
roster-full = { $roster } 将超过 { $limit } 人的上限。请移除一些成员，或另用一个名册。未做任何更改。
roster-member-name-taken = { $roster } 中将有两位成员叫 { $name }，两人须有不同的游戏 ID。未做任何更改。要修改现有的那位，请用 `/roster set`。
roster-id-taken = { $roster } 中将有两位成员的游戏 ID 为 { $id }，其中一位是 { $name }。未做任何更改。要修改现有的那位，请用 `/roster set`。
roster-holdings-full = { $name } 保存的内容将超过 { $limit } KB。请先删除一些。

sheet-empty = “{ $file }”是空的，或所有工作表都被隐藏。请重新保存后上传。
sheet-damaged = “{ $file }”已损坏，或不是 Excel 工作簿。请重新保存为 .xlsx 或 .csv。
sheet-old-or-locked = “{ $file }”是旧版 .xls 文件，或设有密码。请保存为无密码的 .xlsx 或 .csv。
sheet-not-a-sheet = “{ $file }”不是电子表格，或文字已损坏。请上传 .xlsx、.csv 或 .tsv 文件；图片和 PDF 无法读取。
sheet-unclear-separator = 无法区分“{ $file }”的各列。需要有表头行，且单元格之间用逗号、分号或制表符分隔。请删除表头上方的内容，或另存为 xlsx。
sheet-unclosed-quote = 第 { $row } 行有引号未闭合，导致下方各行无法读取。请删除或补全引号。
sheet-unpacked-too-large = “{ $file }”解压后超过 { $limit } MB。请删除不需要的工作表，或把所需的工作表另存为 CSV。
sheet-grid-too-large = “{ $file }”超过上限（{ $rows } 行、{ $columns } 列、{ $cells } 个单元格或 { $text } MB 文字）。请只把表格复制到新文件。

import-no-header = 找不到表头行。表格需要有 `Name, Jessie, Jasser` 或 `Name, Hero, Skill` 这样的一行，各占一个单元格，成员写在下方。`/roster export` 可提供模板。
import-no-member-column = 第 { $row } 行像是表头，但没有成员列。请把成员写在同一列，表头为 `Name`。
import-split-at = 已按“{ $separator }”拆分单元格。若不对，请删除表头上方的内容，或另存为 xlsx。
import-tab-key = 制表符
import-side-by-side = 第 { $row } 行起有两个并排的表格。请改为上下排放，或分别导入。
import-no-members = 第 { $row } 行的表头下方没有成员。未做任何更改。
import-too-many = 表格的成员超过 { $limit } 人，超出单个名册的上限。请分到多个名册。
import-unknown-tab = 工作簿中没有可见的工作表“{ $typed }”。现有：{ $list }。
import-expired = 此预览已保存、已取消或已过期。如仍需要，请重新执行 `/roster import`。

roster-bad-roster-name = 名册名称不能只是 # 加数字，请加上文字。
roster-bad-id = “{ $typed }”不是游戏 ID。请从游戏内的个人资料复制号码，或输入 `-` 表示无。
roster-heroes-hint = 请先写英雄再写等级：`Jessie 4★ Lv5, Jasser Lv3`。
roster-bad-level = { $hero }：无法识别“{ $typed }”。星级（0 到 5）和技能（1 到 5）请写成 `4★ Lv5`，也可写 `yes`、`no`，或用 `?` 清除。
roster-hero-level = { $hero }：“{ $typed }”像是英雄本身的等级。请填第一个远征技能的等级，1 到 5。
roster-hero-needed = 请用 `hero` 选项指定英雄。
roster-stars-without-hero = `skill:0` 表示未拥有该英雄，因此不能有星级。请去掉其中一项。

me-unknown-account = “{ $typed }”不是你的账号。`/me link` 可认领名册上的成员，`/me add` 可添加新账号。
me-too-many-accounts = 你最多可自行添加 { $limit } 个账号。干部可用 `/roster add` 添加更多。
me-already-yours = { $name } 已与你绑定。可用 `/me show` 查看。
me-linked-to-another = { $name } 已与别人绑定。干部可用 `/roster link` 更改。

history-unknown = 历史记录中没有此编号的更改。最多保留 { $changes } 次更改，保留 { $days } 天。
undo-nothing = 没有可撤销的更改。
undo-already = 该更改已被撤销。`/roster history` 可查看是谁撤销的。
undo-overtaken = { $name } 之后又被修改过，撤销会丢失该修改。请先撤销较晚的更改，编号见 `/roster history`。未做任何更改。
roster-no-longer-there = 该名册已不存在。`/roster list` 可列出名册。
roster-bad-troops = “{ $typed }”不是士兵等级。请写兵阶、火晶等级或两者：`T9`、`FC5`、`T11 FC8`。
sheet-too-many-tabs = “{ $file }”的可见工作表超过 { $limit } 个。请把需要的那个复制到新文件。
import-lists-too-long = 列出英雄的单元格文字超过 1 MB。请删除旧回复，或拆分表格。
import-message-empty = 该消息没有文件也没有名单。请选择附有表格，或每行一位成员的消息。
undo-member-changed = { $name } 之后又被修改过，撤销会丢失该修改。未做任何更改。`/roster undo change:{ $change } partly:true` 可撤销其余部分并保留之后的修改。
