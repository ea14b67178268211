error-internal = Desculpe, algo deu errado do nosso lado. Tente de novo.
error-database = O banco de dados do bot está ocupado ou cheio, então isso não foi feito. Tente de novo em instantes; se continuar, avise quem administra o bot.
error-stale = Este botão ou comando está desatualizado. Use o comando de novo.
error-guild-only = Isso só funciona em um servidor que adicionou o bot.
error-officers-only = Só oficiais podem fazer isso: membros com Gerenciar servidor ou com o cargo definido em `/settings officer-role`.
error-busy = O bot está ocupado com outros cálculos. Tente de novo em alguns segundos.
error-too-fast = São muitos pedidos pesados seguidos. Tente de novo em { $seconds } s.
error-file-too-large = “{ $file }” passa do limite de { $limit } MB. Remova imagens e abas sem uso, ou salve como CSV.
error-file-unreadable = Não foi possível abrir “{ $file }”. Confira o arquivo e anexe de novo.
error-form-needed = Faltam dados. Use o comando de novo com:
error-command-unknown = Não existe o comando “{ $typed }”. `/help` mostra todos.
error-subcommand = Depois de `/{ $command }`, use um destes: { $choices }.
error-option-missing = `{ $option }` é obrigatório. Há um exemplo em `/help { $command }`.
error-option-unknown = Nenhuma opção aceita “{ $typed }”. `/help { $command }` mostra as opções.
error-option-repeated = `{ $option }` aparece duas vezes. Deixe só uma.
error-option-too-long = `{ $option }` é longo demais. Aceita até { $limit } caracteres.
error-option-integer = `{ $option }` aceita um número inteiro de { $min } a { $max }, não “{ $typed }”.
error-option-number = `{ $option }` aceita um número de { $min } a { $max }, não “{ $typed }”.
error-option-choice = `{ $option }` não pode ser “{ $typed }”. Escolha entre: { $choices }.
error-option-mention = `{ $option }` aceita uma menção ou um ID do Discord, não “{ $typed }”.

name-corrected = “{ $typed }” foi lido como { $name }.
name-suggestions = Você quis dizer: { $names }?
name-data-date = Os dados são de { $date }, então falta o que veio depois.

page-previous = Anterior
page-next = Próxima
reply-cut = O resto não cabe em uma mensagem.

chart-numbered = A imagem não consegue mostrar alguns nomes, então usa números: { $names }
