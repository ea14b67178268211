typed-march-minutes = м, мин, минута, минуту, минуты, минут
typed-march-seconds = с, сек, секунда, секунду, секунды, секунд
typed-march-from-now = через
