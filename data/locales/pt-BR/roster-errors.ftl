roster-first-name = Principal
roster-unknown-roster = Não existe a lista "{ $typed }". Este servidor tem: { $names }. Um oficial pode criar outra com `/roster create`.
roster-unknown-roster-none = Não existe a lista "{ $typed }", nem outra ainda. Omita a opção ou crie-a com `/roster create`.
roster-unknown-member = Nenhum membro se chama "{ $typed }". `/roster show` mostra todos.
roster-ambiguous-member = "{ $typed }" corresponde a vários membros. Escolha um nas sugestões ao digitar, indique a lista ou digite um destes: { $choices }.
roster-ambiguous-row = Vários membros se chamam { $name }, e a planilha não diz qual é. Adicione uma coluna de ID. Nada foi alterado.
roster-member-gone = Esse membro não está mais lá. `/roster show` mostra os membros.
roster-not-yours = { $name } não está vinculado a você, então só um oficial pode alterar essa ficha. Se for você, peça com `/me link`.
roster-own-name-taken = { $name } já está na lista, mas não está vinculado a você. Se for você, peça com `/me link`. Se não, entre com seu próprio nome do jogo usando `/me set name:`.

roster-bad-name = Um nome precisa de 1 a { $limit } caracteres.
roster-too-many-rosters = Um servidor pode ter no máximo { $limit } listas. Exclua uma com `/roster delete`.
roster-name-taken = Já existe uma lista chamada { $roster }. Escolha outro nome ou mude o dela com `/roster rename`.
roster-gone = A lista { $roster } foi excluída. Desfaça isso primeiro: `/roster history` dá o número.
roster-full = { $roster } passaria do limite de { $limit } membros. Remova alguns ou use uma segunda lista. Nada foi alterado.
roster-member-name-taken = { $roster } teria dois membros chamados { $name }. Para isso, cada um precisa de um ID do jogo diferente. Nada foi alterado. Para alterar o que já está lá, use `/roster set`.
roster-id-taken = { $roster } teria dois membros com o ID do jogo { $id }; um deles é { $name }. Nada foi alterado. Para alterar o que já está lá, use `/roster set`.
roster-holdings-full = O que está salvo para { $name } passaria de { $limit } KB. Remova algo primeiro.

sheet-empty = "{ $file }" está vazio ou tem todas as abas ocultas. Salve a planilha de novo e anexe-a.
sheet-damaged = "{ $file }" está corrompido ou não é uma pasta de trabalho do Excel. Salve de novo como .xlsx ou .csv.
sheet-old-or-locked = "{ $file }" é um arquivo .xls antigo ou tem senha. Salve como .xlsx ou .csv sem senha.
sheet-not-a-sheet = "{ $file }" não é uma planilha ou tem o texto corrompido. Anexe um arquivo .xlsx, .csv ou .tsv; imagens e PDFs não podem ser lidos.
sheet-unclear-separator = Não dá para distinguir as colunas de "{ $file }". Ele precisa de uma linha de cabeçalho e de vírgula, ponto e vírgula ou tabulação entre as células. Remova as linhas acima do cabeçalho ou salve como xlsx.
sheet-unclosed-quote = A linha { $row } abre aspas que nunca se fecham, o que esconde as linhas abaixo. Remova ou feche as aspas.
sheet-unpacked-too-large = "{ $file }" passa de { $limit } MB ao ser descompactado. Exclua as abas desnecessárias ou salve só a aba certa como CSV.
sheet-grid-too-large = "{ $file }" passa do limite de { $rows } linhas, { $columns } colunas, { $cells } células ou { $text } MB de texto. Copie só a tabela para um arquivo novo.

import-no-header = Nenhuma linha de cabeçalho foi encontrada. A planilha precisa de uma linha como `Name, Jessie, Jasser` ou `Name, Hero, Skill`, em células separadas, com os membros abaixo. `/roster export` dá uma para preencher.
import-no-member-column = A linha { $row } parece o cabeçalho, mas não tem coluna de membros. Ponha os membros em uma coluna com o título `Name`.
import-split-at = As células foram separadas a cada "{ $separator }". Se estiver errado, remova as linhas acima do cabeçalho ou salve o arquivo como xlsx.
import-tab-key = tabulação
import-side-by-side = Na linha { $row } começam duas tabelas lado a lado. Ponha uma abaixo da outra ou importe uma de cada vez.
import-no-members = Não há membros abaixo do cabeçalho da linha { $row }. Nada foi alterado.
import-too-many = A planilha tem mais de { $limit } membros, o máximo de uma lista. Divida-os em várias listas.
import-unknown-tab = O arquivo não tem uma aba visível "{ $typed }". Ele tem: { $list }.
import-expired = Esta prévia já foi salva, foi cancelada ou expirou. Use `/roster import` de novo se ainda precisar.

roster-bad-roster-name = O nome de uma lista não pode ser só # e um número. Adicione uma palavra.
roster-bad-id = "{ $typed }" não é um ID do jogo. Copie o número do perfil no jogo ou digite `-` para nenhum.
roster-heroes-hint = Escreva cada herói antes dos níveis dele: `Jessie 4★ Lv5, Jasser Lv3`.
roster-bad-level = { $hero }: não foi possível ler "{ $typed }". Escreva as estrelas (0 a 5) e a habilidade (1 a 5) como `4★ Lv5`, ou `yes`, `no`, ou `?` para apagar.
roster-hero-level = { $hero }: "{ $typed }" parece o nível do próprio herói. Informe o da primeira habilidade de expedição, de 1 a 5.
roster-hero-needed = Indique o herói com a opção `hero`.
roster-stars-without-hero = `skill:0` significa que o herói não foi obtido, então ele não pode ter estrelas. Omita um dos dois.

me-unknown-account = "{ $typed }" não é uma das suas contas. `/me link` pede um membro que já está na lista, e `/me add` cria um novo.
me-too-many-accounts = Você pode adicionar até { $limit } contas por conta própria. Um oficial pode adicionar mais com `/roster add`.
me-already-yours = { $name } já está vinculado a você. `/me show` abre a ficha.
me-linked-to-another = { $name } está vinculado a outra pessoa. Um oficial pode mudar isso com `/roster link`.

history-unknown = O histórico não tem alteração com esse número. Ele guarda até { $changes } alterações, por { $days } dias.
undo-nothing = Não há nada para desfazer.
undo-already = Essa alteração já foi desfeita. `/roster history` mostra por quem.
undo-overtaken = { $name } mudou de novo depois, e isso seria perdido. Desfaça primeiro a alteração posterior: `/roster history` dá o número. Nada foi alterado.
roster-no-longer-there = Essa lista não existe mais. `/roster list` mostra as listas.
roster-bad-troops = "{ $typed }" não é um nível de tropas. Escreva o tier, o nível de cristal de fogo ou ambos: `T9`, `FC5`, `T11 FC8`.
sheet-too-many-tabs = "{ $file }" tem mais de { $limit } abas visíveis. Copie a que você precisa para um arquivo novo.
import-lists-too-long = As células que listam heróis têm mais de 1 MB de texto. Exclua respostas antigas ou divida a planilha.
import-message-empty = Essa mensagem não tem arquivo nem lista. Escolha uma com uma planilha anexada ou com um membro por linha.
undo-member-changed = { $name } mudou de novo depois, e isso seria perdido. Nada foi alterado. `/roster undo change:{ $change } partly:true` desfaz o resto e mantém as alterações posteriores.
