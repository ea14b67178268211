sheet-name = Nome
sheet-id = ID
sheet-troops = Nível de tropas
sheet-stars = estrelas
sheet-skill = habilidade
roster-owned = sim
roster-not-owned = não

sheet-country = br

roster-button-show = Ver lista
roster-button-export = Exportar
roster-button-delete = Excluir
roster-button-cancel = Cancelar
roster-button-undo = Desfazer
roster-button-redo = Refazer
roster-button-back = Voltar
roster-button-details = Detalhes
roster-column-hero = Herói
roster-column-heroes = Heróis
roster-column-member = Membro
roster-column-members = Membros
roster-column-roster = Lista
roster-column-skill = Hab.
roster-column-stars = Estr.
roster-and-more = { $list } e mais { $count }
roster-marks = `+` adicionado · `~` alterado · `-` removido

roster-list-title = Listas
roster-empty = Ainda não há ninguém. Um oficial pode importar uma planilha com `/roster import`, e qualquer um pode entrar com `/me set`.
roster-count = **{ $count } { $count ->
    [one] membro
   *[other] membros
}**, { $linked } com vínculo ao Discord (@)
roster-show-hint = `/roster show member:` mostra os heróis de um membro, e `/roster who`, quem tem um herói.
roster-missing-heroes = (!) Mantidos, mas ausentes dos dados de heróis atuais e, por isso, fora dos planos: { $list }
roster-is-default = { $roster } é a lista padrão: os comandos a usam, a menos que você indique outra.
roster-created = Criada. Preencha com `/roster import`, `/roster add` ou `/roster move`, indicando esta lista.
roster-created-first = Criada como lista padrão. Preencha com `/roster import` ou `/roster add`.
roster-renamed = { $old } passou a se chamar { $new }
roster-delete-title = Excluir { $roster }?
roster-delete-warning = Com ela vão **{ $count } { $count ->
    [one] membro
   *[other] membros
}** e os rallies dela. `/roster undo` pode recuperá-los.
roster-deleted = Excluída, com { $count } { $count ->
    [one] membro
   *[other] membros
}.
roster-exported = { $count } { $count ->
    [one] membro
   *[other] membros
}. Edite o arquivo e traga-o de volta com `/roster import`.
roster-who-title = Quem tem { $hero }
roster-who-count = **{ $count }** de { $total } em { $roster }
roster-who-rest = Não têm: { $lacking } · Sem dados: { $unknown }

roster-profile-roster = Lista { $roster }
roster-profile-id = ID { $id }
roster-profile-no-heroes = Ainda não há heróis salvos.
roster-profile-not-owned = Não tem: { $list }
roster-profile-games = Também salvo: { $list }
roster-added = **Adicionado.**
roster-saved = **Salvo:** { $list }
roster-unchanged = Nada difere do que está salvo.
roster-moved = { $count } { $count ->
    [one] membro movido
   *[other] membros movidos
} para { $roster }
roster-removed = { $count } { $count ->
    [one] membro removido
   *[other] membros removidos
}
roster-bare-is-skill = Números soltos foram lidos como níveis de habilidade. Para estrelas, escreva 4★ ou 4 estrelas.
roster-diff-name = nome { $change }
roster-diff-id = ID { $change }
roster-diff-roster = { $change }
roster-diff-user = Discord { $change }
roster-diff-game = dados de { $game }
roster-form-heroes = Um herói por linha; "não" se não tem, ? apaga
roster-form-example = Jessie 4★ Lv5, Jasser Lv3, Patrick não

me-none-title = Você ainda não tem um membro vinculado
me-none = Se um oficial já adicionou você, use `/me link`. Se não, entre agora.
me-button-join = Entrar na lista
me-button-edit = Editar como texto
me-button-approve = Aprovar (oficiais)
me-button-forget = Apagar meus dados
me-button-forget-everywhere = Apagar em todos os servidores
me-pick-hero = Escolha um herói para editar
me-pick-skill = { $hero }: primeira habilidade de expedição
me-pick-stars = { $hero }: estrelas
me-pick-account = Trocar de conta
me-choice-skill = Habilidade nível { $level }
me-choice-stars = { $level }★
me-choice-not-owned = Não tenho este herói
me-form-name = Seu nome no jogo
me-form-id = Seu ID do jogo
me-link-title = Aguardando um oficial
me-link-request = { $user } pede vínculo com **{ $name }** em { $roster }. Quando um oficial aprovar, esse usuário poderá alterar ou apagar essa ficha.
me-forget-title = Apagar seus dados neste servidor?
me-forget-title-everywhere = Apagar seus dados em todos os servidores?
me-forget-accounts = Estes membros serão apagados, com tudo o que têm em todos os jogos: { $list }.
me-forget-no-accounts = Nenhum membro está vinculado a você. Se um oficial adicionou você, use `/me link` antes, ou essa ficha vai ficar.
me-forget-warning = Você também some do histórico e das inscrições em eventos, os exércitos e decks que salvou são excluídos e sua escolha de idioma é redefinida. **Não dá para desfazer.**
me-forget-elsewhere = Você também tem dados em mais { $count } { $count ->
    [one] servidor
   *[other] servidores
}.
me-forgotten-title = Seus dados foram apagados
me-forgotten = Foram apagados { $count } { $count ->
    [one] membro
   *[other] membros
}, seu registro no histórico e sua escolha de idioma.

history-title = Histórico das listas
history-empty = Nada foi alterado ainda.
history-pick = Ver uma alteração completa
history-kept = São guardadas até { $changes } alterações de oficiais e outras tantas de membros, por { $days } dias.
history-line = **#{ $number }** { $text }
history-line-undone = **#{ $number }** { $text } (desfeito)
history-forgotten = Um usuário apagado
history-create = Criou { $roster }
history-default = Definiu { $roster } como padrão
history-delete = Excluiu { $roster } e { $count } { $count ->
    [one] membro
   *[other] membros
}
history-add = Adicionou um membro a { $roster }
history-remove = Removeu { $count } { $count ->
    [one] membro
   *[other] membros
}
history-move = Moveu { $count } { $count ->
    [one] membro
   *[other] membros
} para { $roster }
history-set = Alterou um membro de { $roster }
history-link = Alterou um vínculo do Discord em { $roster }
history-import = Importou para { $roster }, afetando { $count } { $count ->
    [one] membro
   *[other] membros
}
history-holdings = Salvou dados de { $game } de { $count } { $count ->
    [one] membro
   *[other] membros
}
history-undo = Desfez #{ $change }
history-redo = Refez #{ $change }
undo-done = Desfeito
undo-redone = Refeito
undo-effect = Membros recuperados: { $added } · revertidos: { $changed } · removidos: { $removed }
undo-someone-elses = **Essa alteração era de outra pessoa.** Se queria uma sua, aperte Refazer e escolha-a em `/roster history`.

import-preview-title = Importar para { $roster }?
import-saved-title = Importado para { $roster }
import-cancelled = Importação cancelada: nada foi alterado
import-not-saved = Nada é salvo até você confirmar.
import-see-names-first = Ainda não salvo: isso removeria membros, então confira os nomes antes.
import-roster-changed = **Não salvo: a lista mudou depois da prévia.** Confira esta nova e confirme de novo.
import-button-confirm = Confirmar
import-button-confirm-removal = Confirmar e remover { $count }
import-button-changes = Todas as alterações
import-button-review = Ver os nomes para seguir
import-button-notices = Todos os avisos
import-counts = **{ $count } { $count ->
    [one] membro lido
   *[other] membros lidos
}.** Novos: { $added }, alterados: { $changed }, iguais: { $same }.
import-to-remove = **A remover ({ $count }):** { $list }
import-removed = **Removidos ({ $count }):** { $list }
import-added = **Novos:** { $list }
import-changed = Alterados
import-notices = Avisos
import-notice = Linha { $row }: { $text }
import-column-row = Linha
import-more = …e mais { $count }.
import-kept = Mantidos, embora não estejam na planilha: { $count }. `replace:true` os removeria.
import-namesakes = **Mesmo nome, outro ID do jogo** ({ $count }): { $list }. Contam como membros diferentes, então confira os IDs.
import-how-read = Como foi lido
import-header = Cabeçalho na linha { $row }.
import-header-on-tab = Aba "{ $tab }", cabeçalho na linha { $row }.
import-misspelt-columns = **Ignoradas, talvez escritas errado:** { $list }
import-ignored-columns = Colunas ignoradas: { $list }
import-unheaded-columns = Ignoradas por não terem cabeçalho: coluna { $list }
import-total-rows = Puladas por serem totais: linha { $list }
import-other-tabs = Abas não lidas (escolha uma com `sheet`): { $list }
import-code-page = Texto lido como { $name }. Se os nomes parecerem errados, salve o arquivo como xlsx.
import-unit-stars = estrelas
import-unit-skill = níveis de habilidade
import-unit = Números soltos: **{ $unit }**.
import-unit-from-title = Números soltos: **{ $unit }**, conforme o texto acima do cabeçalho. A opção `unit` tem prioridade.
import-unit-from-headers = Números soltos, conforme os cabeçalhos: { $list }.
notice-unreadable_value = "{ $value }" não está claro, então ficou de fora.
notice-unknown_hero = "{ $value }" não é um herói, então ficou de fora.
notice-hero_level_not_skill = "{ $value }" é um nível de herói, não de habilidade (1 a 5). Lido como herói obtido.
notice-skill_needs_4_stars = { $value }: a habilidade 5 exige 4 estrelas. Mantido como informado.
notice-duplicate = Repete { $value }. Vale esta entrada posterior.
notice-missing_name = Sem nome, então a linha foi pulada.
notice-missing_hero = Um nível sem herói ficou de fora.
notice-unit_assumed = Números soltos foram lidos como níveis de habilidade. Se forem estrelas, importe com `unit:stars`.
notice-conflicting_values = As células de { $value } não batem. Vale o último nível informado.
notice-ambiguous_name = Vários membros se chamam { $value } e a linha não tem ID, então foi pulada.
notice-name_too_long = "{ $value }" é longo demais para um nome, então a linha foi pulada.

claims-title = Pedidos de vínculo
claims-none = Ninguém está aguardando. Os membros pedem com `/me link`.
claims-count = **{ $count } aguardando.** Recuse os errados e depois aprove o resto.
claims-line = { $number } · { $user } → **{ $name }**
claims-line-contested = { $number } · { $user } → **{ $name }** (pedido por vários: recuse o errado)
claims-later = Aparecem depois destes: { $count }.
claims-warning = Um usuário vinculado pode alterar ou apagar essa ficha.
claims-decline = Recusar um pedido
claims-button-approve = Aprovar { $count }
claims-button-review = Pedidos de vínculo (oficiais)
claims-approved = **{ $count } { $count ->
    [one] membro vinculado
   *[other] membros vinculados
}.**
claims-skipped = Não alterados, pois já foram resolvidos, recusados ou pedidos por outra pessoa: { $count }.

roster-profile-troops = Tropas: **{ $level }**
roster-diff-troops = tropas { $change }
roster-from = De { $roster }: { $list }
roster-button-form = Reabrir o formulário
roster-stale-form-title = Não salvo
roster-stale-form = Os heróis de **{ $name }** mudaram com o formulário aberto, e salvá-lo faria perder essa alteração.
roster-stale-form-typed = Você digitou: { $typed }
roster-stale-delete = **Não excluída: a lista mudou depois que esse botão foi criado.** A última alteração:
roster-stale-link = Nada foi vinculado: { $name } mudou desde esse pedido. Se ele ainda vale, use `/roster link`.
undo-partly = O que foi alterado de novo depois foi mantido.

menu-roster-import-message = Importar lista
import-message = mensagem
import-bare-list = Não há cabeçalho, então cada linha foi lida como um nome.
import-no-heroes = **Nenhum herói foi lido.** Os heróis salvos ficam como estão.
import-doubtful-columns = **Ficaram de fora, pois podem medir outra coisa:** { $list }. Para ler uma, ponha no cabeçalho só o herói e `stars` ou `skill`.
sheet-total-skipped = A linha { $row } foi pulada por ser um total. Se “{ $label }” for um membro, ponha um apóstrofo antes do nome.
notice-hidden_row = "{ $value }" está oculto ou filtrado, então a linha foi pulada.
notice-struck_out = "{ $value }" está riscado, então ficou de fora.
notice-divider = "{ $value }" parece o título de uma seção, então a linha foi pulada.
notice-row_numbers = "{ $value }" só numera as linhas, então não foi lido como IDs do jogo.
notice-unclear_dates = As datas de { $value } podem ser lidas de duas formas. Foram lidas com o mês primeiro, o que torna esta a resposta mais recente.
