# The words of officers' sheets, separated by commas. Every language's words are always accepted, in any letter case.
# List each inflected form. An entry has four words at most. Indented lines hold the commonest words of other languages.

# Headers of the members' names: surely the game's, plain, and within a form's question
typed-sheet-game-name = in-game name, in-game nickname, game name, IGN, character name,
    игровой ник, игровое имя, ник в игре, ゲーム内の名前, ゲーム内名, 游戏昵称, 遊戲暱稱
typed-sheet-name = name, names, member, members, member name, player, players, player name, nickname, nick, username, chief, chief name, governor,
    Spieler, Spielername, Mitglied, nombre, jugador, nome, jogador, имя, ник, никнейм, игрок, участник, имя игрока,
    名前, プレイヤー, プレイヤー名, メンバー, 領主名, 昵称, 暱稱, 玩家, 名字
typed-sheet-list-title = name, names, member, members, member name, player, players, player name, nickname, username, in-game name, IGN,
    Spieler, nombre, nome, имя, игрок, 名前, 昵称, 暱稱
typed-sheet-name-phrase = name, nickname, username, player name, chief name,
    Spielername, nombre del jugador, tu nombre, seu nome, имя, ник, никнейм, 名前, 昵称, 暱稱, 名字

# These make a question be about something other than the player
typed-sheet-not-player = alliance, guild, team, hero, heroes, rally, captain, event, real, first, last, old, previous, former, changed, file, farm, alt,
    Allianz, Held, alianza, aliança, альянса, героя, 同盟, 英雄, 联盟, 聯盟
typed-sheet-discord = Discord, дискорд, ディスコード

# Headers of the game ID, and what people write when they do not know it
typed-sheet-id = ID, FID, UID, player ID, game ID, in-game ID, chief ID, member ID, account ID, governor ID,
    Spieler-ID, ID игрока, игровой ID, プレイヤーID, 領主ID, 玩家ID
typed-sheet-id-phrase = player ID, game ID, chief ID, your ID, FID, Spieler-ID
typed-sheet-no-id = 0, x, no, n/a, NaN, none, null, TBD, TBA, unknown, nein, нет, なし, 不明

# Rows that name nobody
typed-sheet-total = total, totals, subtotal, grand total, total members, average,
    Gesamt, Summe, итого, всего, 合計, 合计, 総計, 總計
typed-sheet-section = officers, leaders, leadership, members, farms, alts, accounts, inactive, recruits, joiners, reserves,
    Offiziere, Mitglieder, офицеры, участники, фермы, 幹部

# When a form was answered
typed-sheet-timestamp = timestamp, completion time, submitted, submitted at, submission date, submission time, updated, last updated, date,
    Zeitstempel, marca temporal, carimbo de data/hora, отметка времени, タイムスタンプ, 时间戳记, 時間戳記
typed-sheet-morning = AM, 午前, 上午
typed-sheet-afternoon = PM, 午後, 下午

# Whiteout Survival: headers. A column counts only if all the words of its header are a hero's name or listed here.
typed-sheet-hero = hero, heroes, hero name, joiner, joiners,
    Held, Helden, héroe, herói, heróis, герой, герои, героя, героев, 英雄, ヒーロー
typed-sheet-stars = star, stars,
    Stern, Sterne, estrellas, estrelas, звезда, звёзды, звезды, звёзд, звезд, 星, 星级, 星級
typed-sheet-skill = skill, skills,
    Fähigkeit, Fertigkeit, habilidad, habilidade, навык, навыка, навыки, スキル, 技能
typed-sheet-level = level, levels, lvl, lv,
    Stufe, nivel, nível, уровень, ур, レベル, 等级, 等級, 级, 級
typed-sheet-generation = gen, generation, поколение, 世代
typed-sheet-filler = a, all, an, and, answer, any, applicable, apply, are, at, available, blank, both, check, choose, comma, count, current, currently,
    do, does, don't, e.g., each, empty, enter, exped, expedition, first, following, for, got, has, have, her, his, how, i, if, in, is, it, its,
    leave, left, list, main, many, my, n, name, not exploration, not owned, now, number, of, on, only, optional, or, own, owned, please, rank, rating,
    required, right, s, select, separated, st, that, the, these, this, tick, to, top, unlocked, what, which, with, y, yes, yes/no, you, your,
    at least, below, bring, can, from, obtained, ones, or above, or higher, or more, recruited, send, those,
    der, des, von, dein, deine, erste, erster, hast, du, welche, del, tu, seu, do, primera, primeira, expedición, expedição,
    первый, первого, экспедиции, ваш, вашего, вас, у, есть, какой, какие, сколько, текущий,
    の, は, を, 数, 第, 遠征, 現在, 所持, ランク, いくつ, ですか, 名, 的, 远征, 第一, 数量, 數量
typed-sheet-other-measure = target, targets, goal, goals, need, needs, needed, wanted, planned, gear, widget, widgets, weapon, weapons, EW, exploration, shards,
    Ziel, цель, 目標, 目标, 専用装備
typed-sheet-troops = troop, troops, tier,
    Truppen, Truppenstufe, tropas, войска, войск, 兵士, 士兵

# Whiteout Survival: cells. The words of an exported sheet must be among them.
typed-sheet-owned = yes, y, o, ok, true, owned, have,
    ja, wahr, sí, sim, да, есть, あり, はい, 有, 是
typed-sheet-not-owned = no, n, none, false, not owned, don't have, locked,
    nein, falsch, não, нет, なし, いいえ, 未所持, 无, 無, 否, 没有, 沒有
typed-sheet-max = max, maxed, макс, 最大
typed-sheet-max-level = max level, 满级, 滿級

# Legend of Solgard: the beginnings of words, found anywhere in a header
typed-sheet-team = team, attack, defen, equipo, angriff, команд, チーム
typed-sheet-defence = defen
typed-sheet-power = power, Stärke, Macht, poder, мощь, сила, 戦力
typed-sheet-other-power = total, average, avg, mean, embla, hero, spell, previous, last, change, gain, score, boss, damage, target, goal, gesamt
