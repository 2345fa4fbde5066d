### Indonesian. Model-made, and not reviewed by a native speaker.
# Games: Empat Sebaris, Tic-Tac-Toe (Ultimate), Tic-Tac-Toe Angka, Memori. A game = game; a series = ronde ("seri" is a draw).
# board papan, disc keping, cell kotak, column kolom, row baris, line garis, mark tanda, digit angka, corner sudut, edge tepi.
# move langkah, threat ancaman, odd/even threat ancaman ganjil/genap, block hadang, fork garpu, open three tiga terbuka,
# stacked threats ancaman bertumpuk, forcing run ancaman beruntun, tower menara, gap celah; you = kamu, they = lawan.
# hint saran, review ulasan, puzzle teka-teki, puzzle run maraton, streak runtunan, reverse urungkan, redo ulangi,
# deck dek, deal susunan kartu, room ruang, seat kursi, link tautan, History Riwayat, Settings Setelan.
# The opponents Puppy and Owl have pet names: Guguk ("Anjing" is an insult) and Burhan (short for "burung hantu").

## Language

language-name = Indonesia
language-direction = ltr
language-plurals = other
language-title = Bahasa
language-of-system = Ikuti perangkat ini
language-loading = Memuat { $name }…
language-not-loaded = { $name } tidak bisa dimuat. Periksa koneksi, lalu coba lagi.
help-lang = Bahasa untuk pesan [bawaan: bahasa sistem di terminal, bahasa Inggris di pipe]
bad-language = bahasa yang tersedia: { $codes }

## Matches between programs

help-bot = Jadi bot: jawab tiap objek `show --json` di masukan standar dengan satu langkah
help-bot-level = Level yang memilih langkah
help-move-time = Batas waktu bot untuk satu langkah
help-swap = Para pemain bergantian mulai duluan
help-save = Tulis tiap game ke sebuah file di folder ini
bad-contestant = { $player } bukan bot:PERINTAH dan bukan level; levelnya 1 sampai 12, atau { $levels }
bad-bot-command = setelah bot: harus ada perintah, dan semua tanda kutipnya ditutup
bad-move-time = waktu langkah adalah jumlah detik di atas 0, misalnya 10 atau 0.5
match-player =
    { $name } ({ $place ->
        [1] pertama
       *[2] kedua
    })
match-forfeit = game { $number }: { $player } dinyatakan kalah: { $cause }
match-stuck = game { $number } dihitung seri: tidak ada pasangan yang ditemukan dalam { $moves } langkah
match-bot-says =
    bot { $place ->
        [1] pertama
       *[2] kedua
    }: { $line }
match-file-exists = sudah ada; berikan folder lain untuk --save
match-rating = Selisih rating: { $difference } ± { $error } (pertama dikurangi kedua, dalam poin Elo; selang 95%)
bot-cannot-start = tidak bisa menjalankan { $program }: { $cause }
bot-not-a-move = bot menjawab { $line }, yang bukan langkah
bot-illegal = bot menjawab { $line }, yang melanggar aturan. { $cause }
bot-exited = bot berhenti ({ $status })
bot-closed = bot menutup keluaran standarnya
bot-flooded = bot membanjiri keluaran standarnya dengan lebih dari { $bytes } byte, padahal hanya diminta satu langkah
bot-silent = bot kehabisan waktu, tanpa langkah dalam { $seconds } detik; langkah harus diakhiri baris baru dan di-flush
bot-lines-left-out = ({ $count } baris tidak ditampilkan)
bot-bad-line = baris { $line }: { $cause }
bot-bad-object = ini bukan objek dari `show --json`: { $cause }
bot-bad-cards = board, legal, played, dan seen di dalamnya tidak cocok dengan variannya
bot-no-move = tidak ada langkah yang bisa dimainkan

## The boards

picture-name =
    { $picture ->
        [dog] anjing
        [cat] kucing
        [rabbit] kelinci
        [fox] rubah
        [panda] panda
        [koala] koala
        [lion] singa
        [pig] babi
        [frog] katak
        [monkey] monyet
        [penguin] penguin
        [owl] burung hantu
        [duck] bebek
        [bee] lebah
        [butterfly] kupu-kupu
        [snail] siput
        [ladybird] kepik
        [turtle] kura-kura
        [snake] ular
        [octopus] gurita
        [crab] kepiting
        [fish] ikan
        [whale] paus
        [elephant] gajah
        [giraffe] jerapah
        [zebra] zebra
        [camel] unta
        [hedgehog] landak
        [flamingo] flamingo
        [unicorn] unikorn
        [dinosaur] dinosaurus
        [rooster] ayam jago
        [bat] kelelawar
        [peacock] merak
        [balloon] balon
        [rainbow] pelangi
        [star] bintang
        [sunflower] bunga matahari
        [mushroom] jamur
        [apple] apel
        [banana] pisang
        [watermelon] semangka
        [ice-cream] es krim
        [present] kado
        [train] kereta api
        [boat] perahu
        [house] rumah
        [drum] drum
        [kite] layang-layang
        [football] bola sepak
        [top-hat] topi pesulap
        [crown] mahkota
        [key] kunci
        [bell] lonceng
        [clock] jam
        [hourglass] jam pasir
        [candle] lilin
        [books] buku
        [violin] biola
        [trumpet] trompet
        [piano] piano
        [die] dadu
        [pawn] pion
        [compass] kompas
        [anchor] jangkar
        [telescope] teleskop
        [globe] bola dunia
        [teapot] teko
        [cup] cangkir
        [cake] kue
        [croissant] roti sabit
        [pretzel] pretzel
        [cheese] keju
        [grapes] anggur
        [cherries] ceri
        [lemon] lemon
        [pear] pir
        [strawberry] stroberi
        [pineapple] nanas
        [carrot] wortel
        [corn] jagung
        [rose] mawar
        [tulip] tulip
        [clover] semanggi
        [maple-leaf] daun mapel
        [fir-tree] pohon cemara
        [cactus] kaktus
        [horse] kuda
        [deer] rusa
        [parrot] burung nuri
        [squirrel] tupai
        [castle] istana
        [umbrella] payung
        [glasses] kacamata
        [boot] sepatu bot
        [scissors] gunting
        [palette] palet
        [trophy] piala
        [gem] permata
        [bicycle] sepeda
        [rocket] roket
        [flying-saucer] piring terbang
        [planet] planet
        [moon] bulan
        [sun] matahari
        [comet] komet
        [satellite] satelit
        [alien] alien
        [robot] robot
        [ghost] hantu
        [pumpkin] labu
        [dragon] naga
        [shark] hiu
        [lightning] petir
        [fire] api
        [snowflake] kristal salju
        [drop] tetes air
        [tornado] tornado
        [palm-tree] pohon kelapa
        [heart] hati
        [crystal-ball] bola kristal
        [magnet] magnet
        [bulb] bohlam
        [battery] baterai
        [test-tube] tabung reaksi
        [disc] cakram
        [television] televisi
        [joystick] stik game
        [guitar] gitar
        [saxophone] saksofon
        [target] sasaran
        [bowling] boling
        [basketball] bola basket
        [skateboard] papan luncur
        [roller-skate] sepatu roda
        [car] mobil
        [helicopter] helikopter
        [aeroplane] pesawat
        [tractor] traktor
        [traffic-light] lampu lalu lintas
        [big-wheel] bianglala
        [pizza] piza
        [burger] burger
        [fries] kentang goreng
        [doughnut] donat
        [lollipop] lolipop
        [puzzle-piece] potongan puzzle
        [medal] medali
        [padlock] gembok
       *[other] { $picture }
    }
connect-four-drop-title = Jatuhkan keping
connect-four-drop-lesson = Pilih kolom bergantian. Kepingmu jatuh ke kotak kosong terbawah. Dengan “Pilih kotak” di Setelan, kamu memilih kotak itu sendiri.
connect-four-line-title = Empat segaris menang
connect-four-line-lesson = Garisnya boleh mendatar, tegak, atau miring. Papan penuh tanpa garis berarti seri.
connect-four-ends-title = Awasi ujung terbuka
connect-four-ends-lesson = Tiga segaris yang kedua ujungnya kosong tidak bisa dihentikan. Hadang selagi masih dua.
connect-four-keys = Ketik nomor kolom untuk menjatuhkan keping di kolom itu.
memory-turn-title = Buka dua kartu
memory-turn-lesson = Kalau berbeda, kartunya tertutup lagi. Ingat letaknya! Tiap kartu yang kamu buka dihitung satu langkah.
memory-pairs-title = Cari pasangannya
memory-pairs-lesson = Satu pasangan bernilai 10. Pasangan berikutnya tanpa meleset bernilai 20, lalu 30, dan seterusnya. Kalau memakai Urungkan atau Saran, game tidak masuk rekor.
memory-clear-title = Habiskan kartunya
memory-clear-lesson = Kalau sendiri, pakai langkah sesedikit mungkin. Kalau berdua, yang menemukan pasangan dapat giliran lagi. Yang terbanyak menang.
memory-keys = Tidak perlu menunggu dua kartu tertutup lagi: langsung buka kartu berikutnya.
numerical-sides-title = Ganjil lawan Genap
numerical-sides-lesson = Ganjil mulai duluan dan menaruh 1, 3, 5, 7, atau 9. Genap menaruh 0, 2, 4, 6, atau 8. Tiap angka dipakai sekali. Boleh pilih kotak dulu atau angka dulu.
numerical-fifteen-title = Jumlah 15 menang
numerical-fifteen-lesson = Isi kotak terakhir sebuah garis supaya jumlahnya 15. Tidak masalah siapa yang menaruh dua angka lainnya.
numerical-three-title = Harus tiga angka
numerical-three-lesson = 6 dan 9 belum menang sebelum 0 melengkapi garisnya. Game klasik, di Setelan, tidak memakai 0.
numerical-keys = Ketik angka untuk menaruhnya di kotak yang dipilih.
tic-tac-toe-mark-title = Tandai kotak
tic-tac-toe-mark-lesson = X mulai duluan. Taruh tandamu di kotak kosong secara bergantian.
tic-tac-toe-line-title = Tiga segaris menang
tic-tac-toe-line-lesson = Garisnya boleh mendatar, tegak, atau dari sudut ke sudut. Papan penuh tanpa garis berarti seri.
tic-tac-toe-threats-title = Buat dua ancaman
tic-tac-toe-threats-lesson = Di sini X bisa menang di dua tempat, dan O hanya bisa menghadang satu. Melawan komputer, kamu main banyak ronde, dan papan otomatis dikosongkan.
tic-tac-toe-keys = Ketik hurufmu, X atau O, untuk menandai kotak yang dipilih.
cell-label = Baris { $row }, kolom { $column }: { $content }
digit-suggested = { $digit } disarankan
cell-suggested = disarankan
digit-value = { $digit } { $value }
cell-empty = kosong
cell-first-disc = pemain satu
cell-second-disc = pemain dua
prompt-lowest-cell = Pilih kotak kosong terbawah suatu kolom.
prompt-column = Pilih kolom.
card-face-down = tertutup
card-matched = { $card }, sudah berpasangan
prompt-second-card = Cari pasangannya.
prompt-first-card = Buka kartu.
cell-picked = kosong, dipilih
digit-awaited = ?
prompt-cell-for-digit = Sekarang pilih kotaknya.
prompt-odd-digit = Lalu pilih angka ganjil.
prompt-even-digit = Lalu pilih angka genap.
prompt-odd-move = Pilih kotak dan angka ganjil.
prompt-even-move = Pilih kotak dan angka genap.
tray-digit = Angka { $digit }
tray-digit-used = Angka { $digit }, sudah dipakai
prompt-free-cell = Pilih kotak kosong.

## The coach

verdict-best = Paling tepat
verdict-longest = Bertahan terlama
verdict-no-defence = Pasti kalah
verdict-slower = Menang lambat
verdict-playable = Lumayan
verdict-inaccuracy = Kurang tepat
verdict-mistake = Kesalahan
verdict-blunder = Salah besar
no-defence = { $move } { $value }, sama seperti langkah lainnya.
longer-defence = Lebih baik: { $move } bertahan { $moves } langkah.
fault-leaves-digit = { $move } memberi lawan peluang 15 dengan angka { $digit }.
fault-centre = { $move } dilewati lebih sedikit garis daripada bagian tengah.
fault-allows =
    { $idea ->
        [missed-block] { $move } tidak menghadang garis, jadi langsung kalah.
        [under-threat] { $move } memberi pijakan ke kotak kemenangan lawan.
        [spoilt-threat] { $move } merusak ancaman sendiri, yang kini bisa dihadang.
        [open-three] { $move } memberi lawan tiga terbuka.
        [two-threats] { $move } memberi lawan dua ancaman sekaligus.
        [stacked-threats] { $move } memberi lawan dua ancaman yang bertumpuk.
        [odd-threat] { $move } berujung kehabisan langkah aman, di bawah ancaman di baris ganjil.
        [even-threat] { $move } berujung kehabisan langkah aman, di bawah ancaman di baris genap.
        [unsafe-block] { $move } memberi lawan ancaman yang tak aman dihadang angka mana pun.
       *[zugzwang] { $move } memberi lawan balasan yang tak menyisakan langkah aman.
    }
fault-loses-to =
    { $idea ->
        [open-three] { $move } kalah dalam { $moves } langkah, oleh tiga terbuka.
        [two-threats] { $move } kalah dalam { $moves } langkah, oleh dua ancaman sekaligus.
        [stacked-threats] { $move } kalah dalam { $moves } langkah, oleh ancaman bertumpuk.
        [forcing-run] { $move } kalah dalam { $moves } langkah, oleh ancaman beruntun.
        [odd-threat] { $move } kalah dalam { $moves } langkah: langkah aman habis di bawah ancaman ganjil.
        [even-threat] { $move } kalah dalam { $moves } langkah: langkah aman habis di bawah ancaman genap.
        [unsafe-block] { $move } kalah dalam { $moves } langkah, oleh ancaman tanpa hadangan aman.
       *[zugzwang] { $move } kalah dalam { $moves } langkah: langkah aman habis.
    }
fault-misses =
    { $idea ->
        [win-in-one] { $move } melewatkan garis yang langsung menang.
        [open-three] { $move } melewatkan kemenangan dalam { $moves } langkah melalui tiga terbuka.
        [two-threats] { $move } melewatkan kemenangan dalam { $moves } langkah melalui dua ancaman sekaligus.
        [stacked-threats] { $move } melewatkan kemenangan dalam { $moves } langkah melalui ancaman bertumpuk.
        [forcing-run] { $move } melewatkan kemenangan dalam { $moves } langkah melalui ancaman beruntun.
        [odd-threat] { $move } melewatkan kemenangan dalam { $moves } langkah melalui ancaman ganjil.
        [even-threat] { $move } melewatkan kemenangan dalam { $moves } langkah melalui ancaman genap.
        [unsafe-block] { $move } melewatkan kemenangan dalam { $moves } langkah melalui ancaman tanpa hadangan aman.
       *[zugzwang] { $move } melewatkan kemenangan dalam { $moves } langkah: langkah aman lawan bisa habis.
    }
idea-title =
    { $idea ->
        [win-in-one] Langsung menang
        [missed-block] Lupa menghadang
        [under-threat] Main di bawah ancaman
        [leaves-digit] Memberi peluang 15
        [open-three] Tiga terbuka
        [two-threats] Dua ancaman sekaligus
        [stacked-threats] Ancaman bertumpuk
        [forcing-run] Ancaman beruntun
        [spoilt-threat] Ancaman rusak
        [odd-threat] Ancaman ganjil
        [even-threat] Ancaman genap
        [unsafe-block] Tak aman dihadang
        [centre] Bagian tengah
       *[zugzwang] Langkah aman habis
    }
value-wins = menang
value-loses = kalah
value-wins-brief = M
value-loses-brief = K
value-estimate = sekitar { $percent }%
value-estimate-in-full = punya perkiraan skor { $percent }%
value-estimate-brief = ~{ $percent }
verdict-looks-best = Tampak terbaik
verdict-looks-playable = Tampak lumayan
verdict-likely-inaccuracy = Mungkin kurang tepat
verdict-likely-mistake = Mungkin salah
verdict-likely-blunder = Mungkin salah besar
likely-better-move = Tampak lebih baik: { $move } { $value }.
accuracy-estimate = Akurasi sekitar { $percent }%
accuracy-estimate-brief = ~{ $percent }%
accuracy-estimate-label = Perkiraan akurasi { $name }: { $percent }%
moment-likely = Langkah { $number } mungkin paling penting.
moment-none-found = Sepertinya tak ada langkah penentu.

## Decks

deck-caption = Isi kartu
deck-choose = Pilih kartu: { $name }
decks-title = Pilih kartu
decks-pictures = Gambar
decks-sums = Penjumlahan
decks-times = Perkalian
decks-own = Dek kamu
decks-own-advice = Isi kartu dengan kata atau hitunganmu sendiri: ketik, tempel, atau buka lembar kerja.
decks-new = Dek baru
decks-letters = Huruf
decks-picture-set =
    { $set ->
        [0] Hewan
        [1] Harta karun
       *[2] Angkasa
    }
deck-built-in =
    { $deck ->
        [sums10] Penjumlahan s.d. 10
        [sums20] Penjumlahan s.d. 20
        [sums100] Penjumlahan s.d. 100
        [times5] Perkalian s.d. 5
        [times10] Perkalian s.d. 10
        [times12] Perkalian s.d. 12
       *[own] Dek kamu
    }
deck-results = { $game }: { $deck }
deck-built-in-short =
    { $deck ->
        [sums10] Sampai 10
        [sums20] Sampai 20
        [sums100] Sampai 100
        [times5] Sampai 5
        [times10] Sampai 10
       *[times12] Sampai 12
    }
deck-untitled = Dek saya
deck-pairs = { $count } pasang
deck-deals = Dek ini cukup untuk { $cards } kartu.
deck-more = Bagikan atau ubah { $title }
deck-prompt = Cari pasangan untuk “{ $card }”.
deck-edit = Ubah
deck-export = Ekspor
deck-copy-link = Salin tautan
deck-link-advice = Siapa pun yang membukanya bisa memainkan dan menyimpan dek ini.
deck-qr = Kode QR tautan dek
deck-no-qr = Teks dek ini terlalu banyak untuk kode QR. Bagikan tautannya.
deck-deleted = Dek sudah dihapus.
deck-edit-title = Ubah dek
deck-name-field = Nama dek
deck-card-field = Kartu
deck-answer-field = Jawaban
deck-add = Tambah pasangan
deck-change = Ubah pasangan
deck-open-file = Buka file
deck-import-advice = Ketik tiap pasangan di bawah, atau ambil dua kolom dari lembar kerja.
deck-header = Baris 1 adalah judul
deck-pair = { $card }, dan jawabannya { $answer }
deck-row = Baris { $row }: { $pair }
deck-remove = Hapus baris { $row }
deck-unsaved = Dek ini belum disimpan. Tutup sekali lagi untuk meninggalkannya.
deck-refused = Dek ini belum bisa disimpan: { $cause }.
deck-header-guessed = Baris { $row } dianggap judul kolom. Kalau itu pasangan, tambahkan --header no.
deck-code-page = File ini bukan UTF-8, jadi dibaca sebagai teks Eropa Barat. Kalau hurufnya aneh, simpan sebagai “CSV UTF-8”.
deck-title-row = Baris { $row } tidak punya jawaban, jadi dianggap nama dek: { $line }.
deck-no-pairs = tidak ada baris berisi dua sel; dek punya dua kolom, yaitu kartu dan jawabannya
deck-third-cell = baris { $row } punya sel ketiga, { $cell }; dek punya dua kolom, dan kartu yang berisi koma perlu tanda kutip
deck-too-few = dek perlu paling sedikit 2 pasangan
deck-too-many = baris { $row } melewati batas: ada { $count } pasangan, padahal dek hanya memuat { $most }
deck-empty-card = baris { $row } perlu kartu dan jawaban
deck-long-card = kartu di baris { $row } berisi { $count } karakter, padahal kartu hanya memuat { $most }
deck-control-character = baris { $row } berisi karakter kontrol
deck-too-much-text = di baris { $row }, teksnya melewati batas dek, yaitu { $most } byte
deck-bad-title = namanya harus teks biasa, paling banyak { $most } karakter
deck-tangled = kartu-kartunya saling menjawab sehingga bisa ada yang tidak kebagian pasangan
deck-too-small = dek ini hanya cukup untuk { $cards } kartu
decks-full = sudah ada { $most } dek tersimpan; hapus satu dulu

## Play a friend

friend-title = Lawan teman
friend-new-game = Game baru
friend-game = Game
friend-who-starts = Siapa duluan
friend-clock = Waktu
friend-no-clock = Bebas
friend-minutes = { $minutes } mnt
friend-join = Gabung
friend-open = Buka ruang
friend-host = Jadi server
friend-by-links = Main via tautan
friend-host-advice = Kalau tidak ada server, komputer ini bisa jadi server bagi pemain lain di jaringannya. Satu port akan terbuka sampai Parlor ditutup.
friend-links-advice = Tanpa server, kamu bisa main dengan mengirim tautan setiap selesai melangkah.
friend-bad-link = Tautan ruang itu tidak lengkap.
friend-cannot-host-title = Server gagal
friend-cannot-host = Parlor { $cause }.
join-title = Gabung ke teman
join-field = Kode/tautan
join-advice = Ketik kode yang dibacakan temanmu, atau tempel tautannya.
join-refused = Kode terdiri dari delapan huruf dan angka, misalnya BCDF-2345.
join-needs-server = Kode perlu server, tetapi server belum diatur. Pakai tautan lengkapnya.
server-title = Server
server-none = Kosong
server-field = Alamat
server-advice = Tempat ruangmu dibuka. Kosongkan untuk memakai server bawaan, kalau ada.
server-refused = Contoh alamat: https://parlor.example.org
title-with = { $news } - Parlor
title-your-turn = ● Giliranmu
room-title = Ruang { $code }
room-connecting-title = Menyambung
room-no-server-title = Tak ada server
room-may-be-static = Mungkin tidak ada server di alamat ini.
room-shut-title = Gagal gabung
room-reconnecting = Koneksi putus. Game kamu aman. Mencoba lagi…
room-watchers = { $count } penonton
room-seat-free = Belum datang
room-away = Pergi
room-clock-and = { $clock } · { $standing }
room-no-result = Tanpa hasil
room-you-resigned = Kamu menyerah.
room-your-time = Waktumu habis.
room-in-history = Game ini ada di Riwayat.
room-awaiting-guest = Menunggu temanmu datang.
room-awaiting-move = Menunggu langkah lawan.
room-friend-away = Temanmu sedang pergi. Game akan menunggu.
room-invite = Undang
room-react = Reaksi
room-hide-reactions = Matikan reaksi
room-takeback = Urungkan
room-end = Akhiri game
room-leave = Keluar
room-rematch = Main lagi
room-accept = Terima
room-decline = Tolak
room-withdraw = Tidak jadi
invite-advice = Kirim tautannya ke temanmu, atau minta dia memindai ini.
invite-watchers = Orang lain yang punya tautannya bisa menonton.
invite-copy = Salin tautan
end-later = Keluar dulu
end-later-clock = Waktu tetap berjalan
end-later-detail = Tersimpan di Lanjutkan
end-abandon = Akhiri tanpa hasil
end-abandon-detail = Tak ada yang kalah
end-resign = Menyerah
end-resign-detail = Temanmu menang

## The games and their rules

game-title =
    { $game ->
        [connect-four] Empat Sebaris
        [tic-tac-toe] Tic-Tac-Toe
        [numerical] Tic-Tac-Toe Angka
        [memory] Memori
       *[other] { $game }
    }
game-short-title =
    { $game ->
        [connect-four] Empat Sebaris
        [tic-tac-toe] Tic-Tac-Toe
        [numerical] Angka
        [memory] Memori
       *[other] { $game }
    }
game-tagline =
    { $game ->
        [connect-four] Empat keping segaris
        [tic-tac-toe] Tiga tanda segaris
        [numerical] Buat garis berjumlah 15
       *[memory] Cari semua pasangan
    }
move-notation =
    { $game ->
        [numerical] kotak dan satu angka, misalnya b2=5
       *[other] huruf kolom dan nomor baris, misalnya b2
    }
column-notation = nomor kolom dari 1 sampai { $columns }
board-name =
    { $board ->
        [ultimate] Ultimate
       *[other] { $board }
    }
variant-title =
    { $variant ->
        [ultimate] { $game } { $board }
       *[other] { $game } { $board }
    }
variant-short-title =
    { $variant ->
        [ultimate] { $board }
       *[other] { $game } { $board }
    }
side =
    { $side ->
        [odd] Ganjil
        [even] Genap
       *[other] { $side }
    }
level-title =
    { $level ->
        [random] Acak
        [easy] Mudah
        [medium] Sedang
        [hard] Sulit
        [perfect] Sempurna
       *[other] { $level }
    }
unnamed-player =
    { $number ->
        [1] Pemain satu
       *[2] Pemain dua
    }
computer = Komputer
numbered-computer =
    { $number ->
        [1] Komputer satu
       *[2] Komputer dua
    }
friend = Teman
row-and-column = baris { $row }, kolom { $column }
refused-game-over = Game sudah selesai.
refused-not-your-turn = Belum giliranmu.
refused-friends-turn = Sekarang giliran temanmu. Kirimi dia tautannya.
refused-off-board = Itu di luar papan. Papan ini punya { $rows } baris dan { $columns } kolom.
refused-taken = Kotak itu sudah terisi.
refused-column-full = Kolom itu sudah penuh.
refused-floating = Keping tak bisa melayang. Pilih kotak kosong terbawah.
refused-wrong-letter = Sekarang hanya { $letter } yang boleh ditaruh.
refused-needless-digit = Langkah di game ini tidak memakai angka.
refused-no-digit = Langkah itu perlu satu angka.
refused-not-odd = Ganjil hanya menaruh angka ganjil.
refused-not-even = Genap hanya menaruh angka genap.
refused-digit-used = { $digit } sudah dipakai.
refused-no-zero = Game klasik tidak memakai 0.
refused-face-up = Kartu itu sudah terbuka.
refused-matched = Kartu itu sudah berpasangan.
refused-sent-elsewhere =
    { $board ->
        [1] Main di papan kiri atas.
        [2] Main di papan tengah atas.
        [3] Main di papan kanan atas.
        [4] Main di papan kiri tengah.
        [5] Main di papan tengah.
        [6] Main di papan kanan tengah.
        [7] Main di papan kiri bawah.
        [8] Main di papan tengah bawah.
       *[9] Main di papan kanan bawah.
    }
refused-board-closed = Papan kecil itu sudah dimenangkan.
refused-no-card = Tidak ada kartu di situ.
setup-wrong-size = papan harus punya { $rows } baris berisi { $columns } kotak
setup-needs-two = game ini perlu dua pemain
setup-counts = jumlahnya mustahil: para pemain punya { $first } dan { $second } bidak, selisihnya lebih dari satu
setup-wrong-mover = pemain yang dapat giliran punya lebih banyak bidak daripada lawannya
setup-two-winners = ada dua pemenang: kedua pemain punya garis
setup-floating = ada keping melayang, dengan kotak kosong di bawahnya
setup-digit-twice = angka { $digit } dipakai dua kali
setup-zero = game klasik tidak memakai 0
setup-even-ahead = Genap mendahului Ganjil, padahal Ganjil selalu duluan
setup-card-count = Memori perlu jumlah kartu genap dari 4 sampai 100, bukan { $cards }
setup-unpaired = ada kartu yang tidak punya pasangan
setup-gap = ada tempat kosong sebelum kartu terakhir
bad-move = langkah { $number } ({ $name }): { $cause }
bad-reversed-move = langkah { $number } yang diurungkan ({ $name }): { $cause }
a-move-is = langkah ditulis dengan { $notation }
whose-turn = Giliran { $name }
wins = { $name } menang!
tie = Hasilnya seri!
log-valid = { $name } melangkah ke { $row },{ $column }. Langkah ini sah.
log-not-valid = { $name } melangkah ke { $row },{ $column }. Langkah ini TIDAK sah. { $name }, pilih lagi.
log-reversed = Langkah diurungkan. { $name } memilih lagi.
log-redone = Langkah diulangi.
log-digit = Angka{ "\u00a0" }{ $digit }.
two-sentences = { $first } { $second }
cards-match = Cocok!
cards-differ = Tidak cocok.
wins-in = menang dalam { $moves } langkah
loses-in = kalah dalam { $moves } langkah
draws = berakhir seri
wins-in-moves = menang dalam { $moves } langkah
loses-in-moves = kalah dalam { $moves } langkah
holds-a-draw = menahan seri
brief-win = M{ $moves }
brief-loss = K{ $moves }
brief-draw = =
brief-legend = M3 menang dalam 3 langkah, K3 kalah dalam 3, = seri.
move-digit = { $digit } di { $row },{ $column }
move-column = Kolom { $column }
move-cell = Kotak { $row },{ $column }
move-does = { $move } { $effect }.
move-does-and = { $move } { $effect } dan { $value }.
better-move = Lebih baik: { $move } { $value }.
point-wins-now = langsung menang
point-blocks = menghadang garis
point-two-threats = membuat dua ancaman sekaligus
point-known-pair = termasuk pasangan yang sudah terlihat
point-new-card = belum pernah dibuka
point-as-good-as-any = sama baiknya dengan yang lain
slip-passed-over = Pasangan yang sudah diketahui terlewat
slip-known-card = Kartu yang sudah diketahui dibuka sia-sia

## History, players and sharing

action-players = Pemain
action-send-link = Kirim tautan
action-history = Riwayat
welcome-greeting-brief = Halo!
playing-as = Main sebagai { $name }
friends-turn = Giliran teman
today = Hari ini
today-detail = Dua tantangan
streak-days = { $days } hari
streak-detail = beruntun
caption-puzzle = Teka-teki
caption-deal = Kartu
daily-open = Baru
next-opponent = Lawan berikutnya
all-opponents = Semua lawan
yesterday = Kemarin
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] Mei
        [6] Jun
        [7] Jul
        [8] Agu
        [9] Sep
        [10] Okt
        [11] Nov
       *[12] Des
    } { $year }
history-list = Game
history-empty = Semua game yang kamu mainkan disimpan di sini.
history-none-fit = Tidak ada game yang cocok dengan filter ini.
filter-game = Game
filter-person = Orang
filter-result = Hasil
filter-all-games = Semua game
filter-everyone = Semua orang
filter-any-result = Semua hasil
filter-unfinished = Belum selesai
filter-finished = Selesai
filter-won = Menang
filter-lost = Kalah
filter-tied = Seri
stored-won = { $name } menang
stored-tie = Seri
stored-cleared = Semua berpasangan
stored-score = { $score } poin
stored-unfinished = Belum selesai
stored-players = { $first } lawan { $second }
stored-facts = { $first } · { $second }
stored-label = { $game }: { $result }, { $players }, { $facts }
stored-no-moves = Tanpa langkah
stored-other-game = Dari Parlor versi baru
stored-reopened = Dibuka lagi
stored-still-counts = Hasil tetap dihitung
stored-practice = Latihan
stored-forfeit =
    { $cause ->
        [time] Waktu habis
       *[resigned] Karena menyerah
    }
stored-assisted = Dibantu
stored-no-moves-detail = Game ini dimainkan sebelum Parlor menyimpan langkah. Hasilnya tetap dihitung.
stored-other-game-detail = Parlor versi ini tidak bisa menampilkan game ini. Game tetap disimpan apa adanya.
stored-change-players = Ganti pemainnya
delete-game = Hapus game
games-deleted = { $games } game dihapus.
button-undo = Batal
storage-may-clear = Browser ini bisa saja menghapus datanya. Simpan profil supaya game kamu aman.
button-paste = Tempel
load-advice = Buka game tersimpan atau profil, atau tempel tautan, daftar langkah, atau papan.
load-from-history = Game di Riwayat
the-address = Alamat
open-pasted-failed-title = Gagal menempel
players-who-played = Siapa pemainnya?
players-first = Pertama
players-second = Kedua
players-alone = Pemain
players-to-move = { $side }, dapat giliran
players-pick = Siapa jadi { $side }?
players-pick-first = Siapa main pertama?
players-pick-second = Siapa main kedua?
players-people = Orang
players-offer = { $name } bisa ikut di game ini. Pilih kursinya.
players-counts-as-help = Mengganti komputer sekarang dihitung sebagai bantuan.
players-head-start = Mulai dari posisi ini dihitung sebagai bantuan.
friend-by-link = Teman via tautan
caption-new = Baru
choose-picture = Pilih gambar
option-picture = Gambar
statistics-of = Statistik { $name }
delete-profile-detail = { $name } akan hilang selamanya, beserta semua game yang tidak diikuti profil lain di sini.
share-send = Kirim tautan
share-send-detail = Berikutnya giliran temanmu
share-send-result-detail = Temanmu melihat akhirnya
share-invite = Undang teman
share-invite-detail = Dia melangkah berikutnya
share-show = Tunjukkan game
share-show-detail = Tautan untuk dilihat
share-challenge = Tantang teman
share-challenge-detail = Tautan ke kartu yang sama
share-move-first = Melangkah dulu, lalu kirim tautannya.
share-show-advice = Siapa pun yang membukanya melihat game ini seperti sekarang.
share-result-advice = Kirim ke temanmu, supaya dia juga mendapat hasilnya.
copy-as = Salin sebagai
copy-moves = Langkah
copy-grid = Papan teks
copy-emoji = Papan emoji
copy-picture = Gambar
save-picture = Simpan gambar
copied = Disalin.
copied-advice = Tempel di obrolan, forum, atau Parlor.
copied-picture-advice = Tempel gambarnya di obrolan atau dokumen.
not-copied-title = Gagal disalin
not-copied = Papan klip tidak menerimanya.
library-not-a-column = langkah { $number } bukan kolom dari 1 sampai 7
library-full-column = langkah { $number } ada di kolom yang penuh
library-game-over = langkah { $number } ada setelah game selesai
library-cancelled = pencarian dibatalkan

## The computer's animals

opponent-name =
    { $animal ->
        [chick] Ayam
        [bunny] Kelinci
        [puppy] Guguk
        [monkey] Monyet
        [frog] Katak
        [panda] Panda
        [crab] Kepiting
        [fox] Rubah
        [shark] Hiu
        [lion] Singa
        [bear] Beruang
       *[owl] Burhan
    }
opponent-habit =
    { $animal ->
        [chick] Asal main, peluang menang pun bisa terlewat.
        [bunny] Suka meninggikan menara yang tertinggi.
        [puppy] Sering lupa menghadangmu.
        [monkey] Suka meniru kolommu.
        [frog] Sering tak melihat garis miring.
        [panda] Bisa menghadang satu garis, tapi tidak dua.
        [crab] Suka bersembunyi di tepi.
        [fox] Tahu jebakan cepat, tapi tidak yang lambat.
        [shark] Buru-buru membuat tiga segaris.
        [lion] Merebut kolom tengah, walau itu jebakan.
        [bear] Awalnya sempurna, lalu mengantuk.
       *[owl] Tidak pernah salah.
    }
opponent-not-offered = { $level } (level { $number }) hanya memainkan connect-four; level terdekat di { $game } adalah { $nearest }
level-strongest = Terkuat
opponent-habit-strongest = Sangat sulit dikalahkan, tapi bisa salah.
opponent-habit-ultimate =
    { $level ->
        [random] Asal main, peluang menang pun bisa terlewat.
        [easy] Jarang memikirkan ke mana kamu dikirim.
        [medium] Sedikit berpikir, tapi mudah dijebak.
       *[hard] Berpikir beberapa langkah ke depan.
    }

## The system

no-display = tidak ada layar untuk membuka jendela. Untuk main di terminal, jalankan `parlor play connect-four`
no-opengl = OpenGL ({ $library }) belum terpasang. Untuk main di terminal, jalankan `parlor play connect-four`
cannot-open-window = tidak bisa membuka jendela: { $cause }
system-chooser-save = Simpan
system-chooser-open = Buka game tersimpan atau profil
no-document-picker = perangkat ini tidak punya pemilih dokumen
unnamed-document = File

## Reading and writing positions

file-is-empty = isinya kosong
file-is-picture = ini gambar, padahal Parlor hanya membaca teks
file-is-pdf = ini PDF; salin posisi di dalamnya sebagai teks
file-is-archive = ini buku kerja atau arsip; simpan papannya sebagai CSV
file-is-binary = ini bukan file teks
file-is-utf-32 = ini UTF-32; simpan sebagai UTF-8
file-bad-utf-16 = awalnya teks UTF-16, tetapi terpotong atau bukan teks
file-bad-utf-8 = baris { $line } bukan teks UTF-8 atau UTF-16; simpan file sebagai UTF-8
read-nothing = ini bukan game tersimpan: tidak ada papan, daftar langkah, atau tautan
read-too-many-lines = isinya lebih dari { $most } baris, jadi bukan papan
read-no-notation = ini bukan JSON, dan { $game } tidak punya bentuk CSV
read-hidden-cards = isi kartu yang tertutup tidak disebutkan; pakai game tersimpan atau tautan
read-several-links = isinya tautan ke beberapa game berbeda; sisakan satu yang mau dibuka
read-bad-numbering = nomor langkah melompat atau berulang sebelum { $found }
read-unnumbered-move = { $found } ada setelah giliran bernomor yang terakhir
read-wrong-row = Keping itu jatuh di baris { $row } dari bawah.
read-short-row = ada baris yang kotaknya kurang: { $found }, bukan { $wanted }
read-long-row = ada baris yang kotaknya berlebih: { $found } muncul setelah { $wanted } kotak terisi
read-uneven-row = ada baris yang kotaknya berlebih: { $found }, bukan { $wanted }
read-too-many-rows = baris terlalu banyak: papan punya { $wanted }, sedangkan file punya { $found }
read-too-few-rows = baris terlalu sedikit: papan punya { $wanted }, sedangkan file punya { $found } baris
read-stray-row = baris ini mungkin bagian dari papan, tetapi tidak pas
read-unknown-symbol =
    { $game ->
        [connect-four] simbol tak dikenal: { $found } bukan 0, 1, atau 2
        [tic-tac-toe] simbol tak dikenal: { $found } bukan X atau O
        [numerical] simbol tak dikenal: { $found } bukan angka
       *[other] simbol tak dikenal: { $found }
    }
read-two-blanks = { $one } maupun { $other } bisa berarti kotak kosong; tulis titik untuk tiap kotak kosong
read-list-shape = daftar di dalamnya tidak cocok dengan kotak papan game mana pun
read-board-key = "board" di dalamnya tidak cocok dengan kotak papan game mana pun
read-other-rules = "{ $key }" di dalamnya bernilai { $found }, padahal Parlor memakai { $own }
read-columns-from-0 = Ada 0 di antara langkahnya, jadi kolom dihitung dari 0.
read-columns-from-1 = Kolom dihitung dari 1. Kalau daftarnya menghitung dari 0, tambahkan 1 pada tiap langkah.
read-rows-and-columns = Tiap langkah dibaca sebagai baris lalu kolom, dihitung dari 1 kecuali ada yang 0.
read-pairs-as-columns = Tiap angka dibaca sebagai kolom, bukan sebagai separuh alamat kotak.
read-word-as-position = File itu tidak ada, jadi huruf-hurufnya dibaca sebagai posisi.
read-remark-left-out = Kata-kata setelah kotak di baris { $row } dianggap catatan.
read-score-left-out = { $score } dianggap skor dari program pemecah, dan diabaikan.
read-row-left-out = Baris { $row } tidak dibaca sebagai bagian dari posisi.
read-below-words = Papan dibaca mulai dari bawah kata-kata di baris { $row }.
read-spare-rows = Ada baris kosong berlebih: papan dibaca dari baris { $top } sampai { $bottom }.
read-no-row-1 = Hanya ada tiga baris, jadi baris pertama dibaca sebagai bagian atas papan.
read-upside-down = Kepingnya menggantung dari atas, jadi baris pertama dibaca sebagai baris terbawah.
read-by-columns = Tiap daftar dibaca sebagai kolom.
read-blank-guess = { $mark } dibaca sebagai kotak kosong.
read-zero-as-o = "0" dibaca sebagai huruf O.
read-first-mark = { $mark } dibaca sebagai milik pemain pertama.
read-equal-marks = Kedua pihak bisa saja mulai duluan: { $first } dibaca sebagai milik pemain pertama, dan dapat giliran. Kalau { $second } yang mulai, tambahkan baris: { $second } to move
read-equal-marks-in-object = Kedua pihak bisa saja mulai duluan: { $first } dibaca sebagai milik pemain pertama, dan dapat giliran. Kalau { $second } yang mulai, tambahkan kunci "turn": { $second }
read-blank-picture = Kotak kosong dianggap ditulis dengan { $mark }.
read-first-picture = Pemain pertama dianggap memakai { $mark }.
read-equal-pictures = Kedua pihak bisa saja mulai duluan: { $first } dibaca sebagai milik pemain pertama, dan dapat giliran. Kalau { $second } yang mulai, tambahkan baris berisi tanda itu, diikuti: to move
read-equal-pictures-in-object = Kedua pihak bisa saja mulai duluan: { $first } dibaca sebagai milik pemain pertama, dan dapat giliran. Kalau { $second } yang mulai, tambahkan kunci "turn" berisi tanda itu.
read-picture =
    { $picture ->
        [red-circle] lingkaran merah
        [orange-circle] lingkaran oranye
        [yellow-circle] lingkaran kuning
        [green-circle] lingkaran hijau
        [blue-circle] lingkaran biru
        [purple-circle] lingkaran ungu
        [brown-circle] lingkaran cokelat
        [black-circle] lingkaran hitam
        [white-circle] lingkaran putih
        [red-square] persegi merah
        [orange-square] persegi oranye
        [yellow-square] persegi kuning
        [green-square] persegi hijau
        [blue-square] persegi biru
        [purple-square] persegi ungu
        [brown-square] persegi cokelat
        [black-square] persegi hitam
        [white-square] persegi putih
        [cross] tanda silang
        [ring] cincin
       *[dash] tanda setrip
    }
read-other-picture = gambar U+{ $code }
read-turn-unknown = "{ $key }" di dalamnya bernilai { $found }, yang bukan nama pihak mana pun, jadi giliran ditentukan dari jumlah bidak.
read-moves-of-two-games = Langkah-langkah ini dibaca sebagai { $game }, tetapi cocok juga untuk { $other }. Untuk itu, tulis: { $moves }
read-board-of-two-games = Papan ini dibaca sebagai { $game }, tetapi cocok juga untuk { $other }. Untuk itu, tulis titik untuk tiap kotak kosong, atau berikan --game { $id }.
read-board-not-moves = Ini dibaca sebagai papan, tetapi bisa juga langkah-langkah { $game }. Untuk itu, beri nomor: 1. 4 4 2. 5 3
read-fitted-not-padded = Ini bisa juga papan { $game } dengan baris atau kolom kosong di sampingnya. Untuk itu, hapus yang kosong tersebut.
read-board-not-link = Yang dibaca adalah papannya, bukan alamat di sampingnya. Untuk itu, buka alamatnya saja.
read-moves-left-out = Langkah-langkahnya tidak menghasilkan papan ini dari papan kosong, jadi hanya papannya yang dibaca.
read-mark-disagrees = "mark" di dalamnya bernilai { $mark }, tetapi menurut jumlah bidak, ini giliran pemain yang lain.
read-row-1-disagrees = Baris 1 menyebut { $letter }, tetapi menurut jumlah bidak, { $side } yang terakhir melangkah: { $outcome }.
read-second-started = Baris 1 menyebut { $letter } yang terakhir melangkah, jadi { $side } yang mulai duluan: { $outcome }.
read-turn-disagrees = Tertulis bahwa berikutnya giliran { $side }, tetapi menurut jumlah bidak, { $outcome }.
read-outcome-moves = sekarang giliran { $side }
read-outcome-won = { $side } sudah menang
read-outcome-tie = hasilnya seri
read-went-on = { $side } sudah menang, tetapi dari papannya, game tampak berlanjut setelah itu.
csv-no-form = { $game } tidak punya bentuk CSV; simpan sebagai JSON
csv-cannot-say-turn = CSV tidak bisa mencatat giliran di sini, karena pemain kedua yang mulai duluan; simpan sebagai JSON
solve-progress = Memecahkan baris { $line }
solve-bad-line = baris { $line }: { $columns }: { $cause }
solve-not-a-column = langkah { $number } bukan kolom dari 1 sampai { $columns }
solve-full-column = langkah { $number } ada di kolom yang penuh
solve-game-over = langkah { $number } menang, jadi game sudah selesai
solve-more-moves = baris { $line }: { $ignored } ada setelah spasi, jadi diabaikan; kalau itu langkah, tulis { $joined }

## Live rooms and their server

room-malformed = Server tidak bisa membaca pesan itu.
room-malformed-because = Server tidak bisa membaca pesan itu: { $cause }
room-hello-first = Pesan pertama harus berupa hello.
room-too-large = Satu pesan paling banyak { $bytes } byte.
room-too-fast = Terlalu banyak sekaligus. Tunggu sebentar.
room-silent = Koneksi terlalu lama tidak aktif.
room-version = Ruang ini perlu Parlor versi lain.
room-missing = Ruang itu tidak ada. Periksa kodenya: ruang dihapus { $days } hari setelah langkah terakhirnya.
room-code-taken = Kode itu dipakai ruang lain. Coba lagi.
room-not-offered = Server ini tidak menyediakan game itu untuk berdua, atau pilihan waktu itu.
room-wrong-token = Kursi itu milik orang lain.
room-full = Saat ini sudah tidak ada tempat lagi.
room-storage = Saat ini server tidak bisa menyimpan.
room-not-seated = Hanya kedua pemain yang bisa melakukan itu.
room-stale = Game sudah berlanjut.
room-illegal = Langkah itu tidak sesuai aturan.
room-not-now = Itu belum bisa dilakukan sekarang.
room-too-soon = Kamu bisa mengakhiri game setelah temanmu pergi satu menit saat gilirannya.
room-too-long = Satu game paling banyak { $moves } langkah.
room-refused = Server menolaknya.
room-still-sending = Langkah terakhirmu masih dikirim.
room-bad-address = { $text } bukan alamat server, seperti https://parlor.example.org
room-bad-link = { $text } bukan tautan ruang, yang berakhir dengan #room= dan delapan karakter kodenya, persis seperti yang diberikan
room-no-answer = Server tidak menjawab.
room-no-answer-because = Server tidak menjawab: { $cause }.
room-retrying = Mencoba lagi…
room-back = Tersambung lagi.
room-cannot-enter = { $server }: { $cause }
forfeit-resigned = { $name } menyerah.
forfeit-time = { $name } kehabisan waktu.
room-abandoned = Game diakhiri tanpa hasil.
room-watching = Kamu menonton.
room-is-here = { $name } sudah hadir.
room-is-away = { $name } sedang pergi.
room-asks-takeback = { $name } minta mengurungkan langkah.
room-asks-rematch = { $name } mengajak main lagi.
room-asked = Menunggu jawaban { $name }.
room-declined = Permintaan ditolak.
room-no-help = Saran, nilai, dan ulasan dimatikan sampai game selesai.
room-says = { $name }: { $words }
reaction =
    { $id ->
        [wave] Halo!
        [clap] Mantap!
        [wow] Wah!
        [think] Hmm…
        [oops] Ups!
       *[thanks] Seru, ya!
    }
help-serve = Jalankan server ruang untuk main langsung, beserta situsnya
help-bind = Alamat untuk menerima koneksi; 0.0.0.0 membukanya ke jaringan lokal
help-port = Nomor port; 0 memilih port yang bebas
help-site = Sajikan juga versi web di folder ini
help-data = Tempat menyimpan ruang [bawaan: server, di folder data]
help-proxy = Percayai X-Forwarded-For dari alamat ini, seperti dari loopback
help-host = Buka ruang di server ini, dan tampilkan tautannya
help-clock = Waktu tiap pemain di ruang itu, dan tambahannya tiap giliran
help-join = Tempati kursimu di ruang ini, atau kursi yang kosong
help-watch = Hanya menonton
help-play-json = Tampilkan satu objek JSON per baris, tanpa kalimat
bad-clock = waktu adalah 1 sampai { $seconds } detik, boleh diikuti + dan tambahan paling banyak { $increment } per giliran, misalnya 180+2
built-without = versi ini dibuat tanpa fitur `{ $feature }`
play-not-with-json = { $command } tidak tersedia dengan --json.
room-not-here = { $command } tidak tersedia di dalam ruang.
room-you-play = Kamu main sebagai { $side }.
room-send-link = Kirim tautannya ke temanmu. Ketik share untuk melihatnya lagi.
room-type-answer = Ketik accept (terima) atau decline (tolak).
room-muted = Reaksi disembunyikan.
room-unmuted = Reaksi ditampilkan.
room-score = Skor: { $first } { $first_wins }, { $second } { $second_wins }. Ketik rematch, review, atau quit.
room-clocks = Waktu: { $first } { $first_time }, { $second } { $second_time }
room-help =
    Langkah ditulis dengan { $notation }. Langkah akan menunggu giliranmu. Perintah lainnya:
    { "  " }takeback, rematch      minta urungkan langkah, atau main lagi
    { "  " }accept, decline        terima atau tolak
    { "  " }resign                 menyerah
    { "  " }abandon                akhiri game yang ditinggal temanmu, tanpa hasil
    { "  " }wave, clap, wow, think, oops, thanks
    { "  " }                       kirim reaksi; mute menyembunyikannya
    { "  " }share                  tampilkan tautan ruang
    { "  " }review                 ulas tiap langkah, setelah game selesai
    { "  " }help, quit             kursimu tetap disimpan
serve-scan = Buka alamat ini di perangkat mana pun di jaringan ini, atau pindai:
serve-cannot-listen = tidak bisa menerima koneksi di { $address }: { $cause }
serve-cannot-open = tidak bisa membuka { $file }: { $cause }
serve-data-in-use = sedang dipakai server lain
serve-data-newer = ditulis oleh Parlor versi yang lebih baru
serve-bad-site = tidak bisa menyajikan { $folder }: { $cause }
serve-site-no-folder = ini bukan folder
serve-site-holds-data = di dalamnya ada folder data, yang harus tetap rahasia
serve-not-found = File itu tidak ada.
serve-no-site = Server ini punya ruang Parlor, tetapi tidak punya situsnya. Buka tautan ini di aplikasi Parlor, atau tempel di sana.
serve-open-in-parlor = Buka di Parlor
serve-started = berjalan; ruang tersimpan: { $rooms }
serve-stopped = berhenti
serve-figures = koneksi: { $connections }, ruang terpakai: { $open }, ruang tersimpan: { $stored }
serve-deleted = ruang lama yang dihapus: { $rooms }
serve-cannot-accept = tidak bisa menerima koneksi: { $cause }
serve-cannot-save = tidak bisa menyimpan, jadi langkah ditolak: { $cause }
serve-can-save = bisa menyimpan lagi
friend-moved-title = Ruang ini pindah?
friend-moved = Kamu punya kursi di ruang berkode sama di { $old }. Kalau tautan ini memang dari temanmu, pindahkan kursimu ke { $new }.
friend-move-seat = Pindahkan kursi

## The web page

site-description = Empat Sebaris, Tic-Tac-Toe, Tic-Tac-Toe Angka, dan Memori. Tanpa iklan, akun, atau pelacakan.
site-loading = Memuat Parlor…
site-late = Ini lebih lama dari biasanya. Periksa koneksi, atau muat ulang halaman.
site-no-web-assembly = Parlor perlu WebAssembly, yang tidak ada atau dimatikan di browser ini.
site-no-web-gl = Parlor perlu WebGL, yang tidak ada atau dimatikan di browser ini.
site-cannot-start = Parlor tidak bisa dimulai. Periksa koneksi, lalu muat ulang halaman.
site-context-lost = Tampilannya hilang. Parlor segera kembali…
site-art-is-late = Sebagian gambar dan huruf belum termuat. Periksa koneksi.
site-engine-is-late = Pemain komputer belum termuat. Periksa koneksi, atau muat ulang halaman.
site-engine-cannot-run = Pemain komputer perlu browser yang lebih baru.
site-engine-failed = Pemain komputer berhenti. Parlor sedang menjalankannya lagi.
site-book-is-late = Komputer akan lambat sampai buku pembukaannya termuat. Periksa koneksi.
site-search-is-long = Komputer berpikir lama sekali. Kamu bisa menunggu, atau muat ulang halaman.
site-copy-by-hand = Salin ini:
site-paste-by-hand = Tempel di sini:
site-unreadable = browser tidak bisa membacanya
site-board = Papan
site-choices = Pilihan
site-commands = Perintah

## Files, links and the data folder

about-file = { $file }: { $cause }
the-link = Tautan
at-row-and-column = baris { $row }, kolom { $column }: { $cause }
too-large = ukurannya melebihi batas { $megabytes } MB
no-such-game = tidak ada game bernama { $name }
no-such-variant = Parlor versi ini tidak punya varian { $game } bernama { $name }
holds-another-game = isinya { $found }, bukan { $wanted }
json-cut-short = baris { $line }, kolom { $column }: file terpotong: { $cause }
json-not-valid = baris { $line }, kolom { $column }: bukan JSON yang sah: { $cause }
json-wrong-value = baris { $line }, kolom { $column }: { $cause }
json-newer = ini berasal dari Parlor versi yang lebih baru (format { $found }; versi ini membaca sampai { $newest })
json-no-format = ini JSON, tetapi tidak punya "format" dan "version" seperti file Parlor
json-other-format = formatnya { $found }, bukan "{ $wanted }"
saved-board-at = "board", { $cell }: { $cause }
saved-board-uneven = "board" harus berisi baris-baris yang sama panjang, paling besar 255 kali 255
saved-unknown-symbol = simbol tak dikenal: { $symbol }
saved-unknown-player = pemain yang dapat giliran adalah { $found }, bukan { $first } atau { $second }
link-not-a-number = { $field } di dalamnya bernilai { $found }, bukan bilangan
link-newer = ini berasal dari Parlor versi yang lebih baru
link-incomplete = tidak lengkap; minta dikirim lagi
link-bad-size = ukurannya bukan BARISxKOLOM
link-bad-id = id-nya bukan 16 digit heksadesimal
link-challenge = Tantangan: selesaikan susunan kartu ini kurang dari { $moves } langkah.
name-blank = nama tidak boleh kosong
name-too-long = nama paling banyak { $most } karakter
name-taken = nama itu dipakai profil lain
namesake = { $name } ({ $number })
profile-file-name = Profil { $name }
profile-is-deleted = profil itu sudah dihapus
totals-disagree = total untuk { $game } tidak sesuai dengan hasil-hasilnya
cannot-keep = Tidak bisa menyimpan: { $cause }.
file-set-aside = { $problem }. File itu rusak, dan disisihkan sebagai { $name }.
file-left-alone = { $problem }. File itu dibiarkan apa adanya.
page-damaged = { $file } berisi game yang tidak terbaca. Game itu dibiarkan, dan tidak dihitung.
game-is-deleted = Game ini sudah dihapus.
record-has-no-moves = game ini dimainkan sebelum langkah mulai disimpan
folder-locked = folder data sedang dikunci oleh Parlor lain
browser-storage-full = penyimpanan browser penuh
browser-storage-blocked = penyimpanan browser diblokir
browser-storage-busy = tab lain terus mengubah penyimpanan browser
file-is-a-folder = ini folder, bukan file
file-is-a-device = ini perangkat atau pipe, bukan file
file-read-only = file ini hanya bisa dibaca
opened-finished-before = Kamu pernah menyelesaikan game ini, jadi tidak dihitung lagi.
opened-in-progress = Kamu sudah memulai game ini, jadi dilanjutkan dari posisi terakhir.
opened-seat-taken = { $name } main menggantikan { $before }.
opened-old-link = Game ini sudah berlanjut sejak tautan itu.
opened-other-moves = Langkah di tautan ini berbeda dari yang sebelumnya.
against-nobody = Sendiri
against-people = vs orang
against-level = vs { $level }
counts = { $played } game: { $wins } menang, { $losses } kalah, { $ties } seri

## Learn, review, analysis and puzzles

study-back = Kembali
threats-switch = Ancaman
threat-odd = ganjil
threat-even = genap
threat-label =
    { $parity ->
        [odd] ancaman ganjil
       *[even] ancaman genap
    } { $player ->
        [1] milik pemain satu
       *[2] milik pemain dua
    }
action-show-threats = Lihat ancaman
digits-value = { $digits }: { $value }
tabs-game = Game
analysis-title = Analisis
analysis-over = Mundur untuk mencoba yang lain.
analysis-play-best = Main langkah terbaik
caption-play-best = Terbaik
analysis-no-moves = Mainkan kedua pihak. Semua yang kamu coba tersimpan di sini.
analysis-move = Langkah { $number }: { $move }
analysis-variation = Variasi, langkah { $number }: { $move }
analysis-edit = Ubah posisi
caption-edit = Ubah
analysis-paste = Tempel
analysis-copy = Salin
analysis-pasted = Ditempel
analysis-no-position = isinya bukan posisi yang langkahnya bisa dinilai
opponents-play-on = Pilih lawan untuk melanjutkan. Game ini hanya latihan, dan tidak dihitung.
editor-title = Ubah posisi
editor-piece = Bidak
editor-prompt = Pilih bidak, lalu kotak. Pilih kotak itu lagi untuk menghapus.
editor-not-legal = Posisi belum sah
editor-cause = Masih salah: { $cause }.
editor-clear = Kosongkan
editor-swap = Oper giliran
goal-better = Cari yang lebih baik
goal-only-defence = Cari langkah penyelamat
goal-your-move = Giliranmu
goal-win-in = Menang dalam { $moves } langkah
missed-draw = { $move } tidak menahan seri.
missed-better = Bukan { $move }. Ada langkah yang lebih baik.
missed-win-in = { $move } tidak menang dalam { $moves } langkah.
shortfall-slower = Itu perlu { $moves } langkah.
shortfall-draw = Lawan jadi bisa menahan seri.
shortfall-loss = Lawan jadi bisa menang dalam { $moves } langkah.
lesson-again = Mulai lagi
drill-helped = Pecahkan tanpa bantuan supaya dihitung.
drill-well-done = Bagus.
drill-go-on = Teruskan.
drill-puzzle-prompt = Cari cara menang tercepat.
drill-defence-prompt = Hanya satu langkah yang tidak kalah.
drill-retry-prompt = Waktu itu langkahnya: { $move }.
drill-idea = Idenya: { $idea }.
drill-your-side = Kamu
drill-watch = Amati kartunya
drill-wrong = Bukan itu
drill-right = Benar!
drill-solved = Berhasil!
drill-better = Itu lebih baik!
drill-play-on = Main terus
drill-reveal = Lihat jawaban
caption-reveal = Jawaban
study-next = Lanjut
drill-skip = Lewati
drill-again = Coba lagi
rating-rose = Rating teka-tekimu { $rating }, naik { $change }.
rating-fell = Rating teka-tekimu { $rating }, turun { $change }.
retry-title = Kesalahan { $number }/{ $count }
mistake-comes-back =
    { $days ->
        [1] Soal ini muncul lagi besok.
       *[other] Soal ini muncul lagi dalam { $days } hari.
    }
mistake-learnt = Kamu sudah menguasainya. Soal ini tak akan muncul lagi.
run-title = Maraton: { $solved } benar
run-over = Maraton selesai
run-result = Kamu memecahkan { $solved } soal. Rekormu { $best }.
run-again = Mulai lagi
run-stop = Akhiri maraton
lesson-step = Tahap { $number }/{ $count }
lesson-done = Pelajaran selesai!
lesson-next = Berikutnya
lesson-practise = Latihan
daily-puzzle = Teka-teki harian
daily-deal = Kartu harian
daily-deal-done = Kartu harian sudah selesai.
daily-deal-helped = Kartu harian hanya dihitung kalau tanpa bantuan.
daily-streak = Runtunan: { $days } hari.
daily-share =
    { $tries ->
        [1] Teka-teki Parlor { $date }: terpecahkan sekali coba.
       *[other] Teka-teki Parlor { $date }: terpecahkan dalam { $tries } kali coba.
    }
daily-share-advice = Tempel di obrolan. Isinya hanya hasilmu, tanpa membocorkan langkah.
learn-today = Hari ini ({ $days } hari beruntun)
learn-downloading = Pelajaran dan teka-teki sedang dimuat. Kalau lama, periksa koneksi.
learn-daily = Harian
learn-daily-done = Selesai
learn-daily-open = Baru
learn-puzzles = Teka-teki
learn-rated = Rating { $rating }
learn-unrated = Tanpa rating
learn-run = Maraton
learn-best = Rekor: { $solved }
learn-mistakes = Kesalahan
learn-due = Ulang { $count } soal
learn-none-due-title = Tak ada yang diulang
learn-none-due = Kesalahan dari game kamu dikumpulkan di sini. Yang masih salah muncul lagi besok. Yang sudah benar muncul lagi setelah 3 hari, lalu makin jarang.
old-games-reading = Membaca game kamu…
old-games-failed = Game kamu tidak bisa dibaca: { $cause }
learn-any-board = Papan bebas
learn-lesson-of = Pelajaran { $number }/{ $count }
learn-lesson = Pelajaran { $number }: { $title }
learn-lesson-done = Pelajaran { $number }: { $title }, selesai
learn-all-done = Semuanya selesai!
learn-start = Mulai belajar
learn-solve = Main teka-teki
learn-play-deal = Kartu hari ini
progress-title = Kemajuan
progress-of = Kemajuan { $name }
progress-rating = Rating
progress-no-rating = Selesaikan satu game melawan komputer tanpa bantuan untuk mendapat rating.
progress-provisional = Masih perkiraan awal.
progress-puzzles = Rating teka-teki
progress-solved = { $count } terpecahkan.
progress-no-puzzles = Coba satu teka-teki untuk mendapat rating.
progress-accuracy = Akurasi
progress-no-accuracy = Selesaikan satu game tanpa bantuan untuk melihat seberapa tepat mainmu.
progress-mean =
    { $games ->
        [1] Di game terakhirmu
       *[other] Rata-rata { $games } game terakhirmu
    }
progress-reviewing = Mengulas { $games } game lagi…
progress-mistake = Kesalahan tersering
progress-no-mistake = Belum ditemukan di game kamu.
progress-times = { $count } kali
progress-lesson = Buka pelajarannya
progress-by-start = Siapa yang duluan
progress-you-started = Kamu
progress-they-started = Lawan
progress-by-opening = Per pembukaan
progress-opening =
    { $who ->
        [you] { $moves } (pertama)
       *[they] { $moves } (kedua)
    }
progress-no-games = Belum ada game selesai yang punya lawan dan catatan langkah.
progress-note = Rating diukur dari game melawan komputer, bukan orang. Angka lainnya berasal dari { $games } game terakhirmu yang sejenis.
chart-line = Grafik berisi { $count } nilai, dari { $first } ke { $last }
mistake-title =
    { $idea ->
        [win-in-one] Tak melihat langkah menang
        [missed-block] Lupa menghadang
        [under-threat] Main di bawah ancaman
        [leaves-digit] Memberi peluang membuat 15
        [open-three] Tak melihat tiga terbuka
        [two-threats] Tak melihat dua ancaman sekaligus
        [stacked-threats] Tak melihat ancaman bertumpuk
        [forcing-run] Tak melihat ancaman beruntun
        [spoilt-threat] Merusak ancaman sendiri
        [odd-threat] Tak melihat ancaman ganjil
        [even-threat] Tak melihat ancaman genap
        [unsafe-block] Tak melihat ancaman tanpa hadangan aman
        [centre] Melepas bagian tengah
       *[zugzwang] Tak sadar langkah aman akan habis
    }
graph-value = Langkah { $number } dari { $count }
graph-label = Langkah
review-progress = Mengulas: { $done }/{ $count } langkah
review-accuracy = Akurasi { $percent }%
review-accuracy-brief = { $percent }%
review-accuracy-label = Akurasi { $name }: { $percent }%
review-title = Langkah { $number }/{ $count }
review-board = Papan setelah langkah { $number }
review-not-judged = Langkah ini belum dinilai.
review-previous = Mundur
caption-previous = Mundur
review-next = Maju
review-show-me = Lihat
review-retry = Perbaiki langkah
caption-retry = Perbaiki
review-analyse = Analisis
slips-title = Ulasan: target { $moves } langkah
slips-board = Kartu pada saat itu
slips-passed-over = Pasangan yang sudah diketahui terlewat pada langkah { $number }, di { $place }.
slips-known-card = Kartu yang sudah diketahui dibuka sia-sia pada langkah { $number }, di { $place }.
slips-headline = Kesalahan { $number }/{ $count }
slips-none-headline = Tidak ada kesalahan
slips-none = Yang meleset hanya karena kurang beruntung.
slips-previous = Sebelumnya
slips-next = Berikutnya
slips-replay = Main lagi dari sini
caption-replay = Main lagi

## At the table

opponents-title = Pilih lawan
opponents-stars-rule = Raih bintang dengan menang 1, 3, dan 5 kali tanpa bantuan.
opponent-next = Berikutnya
opponent-next-label = Lawanmu berikutnya.
opponent-rating = Rating { $rating }
opponent-label = { $name }, { $strength }, { $stars } dari 3 bintang. { $habit }
opponent-habit-lines =
    { $level ->
        [random] Asal main, peluang menang pun bisa terlewat.
        [easy] Sering lupa menghadangmu.
        [medium] Menghadangmu, tapi mudah dijebak.
        [hard] Berpikir beberapa langkah ke depan.
       *[perfect] Tidak pernah salah.
    }
opponent-habit-cards =
    { $level ->
        [random] Asal membuka kartu.
        [easy] Lupa hampir semua kartu.
        [medium] Lupa beberapa kartu.
        [hard] Jarang lupa kartu.
       *[perfect] Tak pernah lupa kartu.
    }
your-turn = Giliranmu
you-win = Kamu menang!
numbered-name = { $name } { $number }
seat-wins = Skor { $wins }
seat-change = Ganti pemain
figure-score-of = Skor { $name }
figure-wins-of = { $name } menang
status-last-game-kept = Game terakhirmu disimpan di Riwayat.
status-send-link = Kirim tautan agar temanmu bisa melangkah.
action-full-screen = Layar penuh
caption-save-game = Simpan
log-place = { $row },{ $column }
log-card = Kartu: { $card }.
winning-sum = { $first } + { $second } + { $third } = { $sum }
sum-of-row = Baris { $row } berjumlah { $sum }
sum-of-column = Kolom { $column } berjumlah { $sum }
sum-of-falling-diagonal = Diagonal dari kiri atas berjumlah { $sum }
sum-of-rising-diagonal = Diagonal dari kanan atas berjumlah { $sum }
option-line-sums = Lihat jumlah tiap garis
option-vibrate = Getar
option-applies-next = Perubahan berlaku mulai game berikutnya.
result-title = Hasil
result-stars = { $stars } dari 3 bintang
result-new-star = Kamu dapat bintang!
result-next-star = Menang { $wins } kali lagi untuk bintang berikutnya.
result-no-star = Kamu dibantu, jadi kemenangan ini tak menambah bintang atau runtunan.
result-no-streak = Menang dengan bantuan tak menambah runtunan.
result-good-game = Seru, ya!
result-tip = Usaha bagus! Bocoran tentang { $name }: { $habit }
moment-searching = Mencari langkah penentu…
moment-decided = Langkah { $number } jadi penentu.
moment-missed = Langkah { $number } paling penting.
moment-none = Tak ada langkah penentu.

## The command line

help-parlor = Empat Sebaris, Tic-Tac-Toe, Tic-Tac-Toe Angka, dan Memori. Tanpa perintah, jendela akan dibuka
help-window-file = Game tersimpan atau profil untuk dibuka di jendela
help-play = Main di terminal
help-show = Tampilkan sebuah posisi
help-analyze = Tampilkan sebuah posisi beserta nilai tiap langkah yang sah
help-review = Ulas tiap langkah sebuah game
help-solve = Pecahkan posisi Empat Sebaris dari masukan standar, satu per baris
help-match = Adu level atau bot satu sama lain
help-profiles = Tampilkan statistik semua profil, atau profil dalam sebuah file
help-history = Tampilkan daftar game yang pernah dimainkan, dari yang terbaru
help-completions = Tampilkan skrip pelengkap otomatis untuk shell
help-licenses = Tampilkan lisensi Parlor dan semua komponennya
help-game-to-play = Game yang dimainkan
help-load = Lanjutkan dari game tersimpan, tautan, atau posisi
help-continue = Lanjutkan game terakhir yang belum selesai, kalau ada
help-opponent = Siapa yang menempati kursi kedua [bawaan: human; di Memori, tidak ada]
help-second = Biarkan lawan mulai duluan
help-position = File, tautan, daftar langkah, history:ID, history:last, atau - untuk masukan standar
help-position-game = Nama game; kalau ada file, menentukan game apa isinya
help-moves = Langkah yang dimainkan lebih dulu
help-json = Tampilkan satu objek JSON
help-weak = Tampilkan hanya -1, 0, atau 1
help-solve-analyze = Tampilkan skor tiap kolom, dan -1000 untuk kolom yang penuh
help-no-book = Tetap cari walaupun skornya ada di buku pembukaan
help-threads = Jumlah thread pencarian [bawaan: satu per inti, paling banyak 8]
help-table = Batas memori untuk tabel, dalam megabyte [bawaan: 64]
help-first-level = Pemain yang mulai duluan: sebuah level, atau bot:PERINTAH
help-second-level = Pemain yang satu lagi
help-games = Jumlah game
help-saved-profile = Profil tersimpan
help-seed = Membuat susunan kartu dan langkah komputer selalu sama
help-size = Papan Memori: jumlah kartu genap dari 4 sampai 100 [bawaan: 4x5]
help-classic = Tic-Tac-Toe Angka dengan angka 1 sampai 9
help-history-game = Hanya game ini
help-history-profile = Hanya game milik profil dengan nama ini
help-unfinished = Tampilkan game yang belum selesai saja
help-limit = Batas jumlah game
neither-command-nor-file = { $word } bukan perintah dan bukan file; coba `parlor --help`
built-without-window = versi ini dibuat tanpa jendela; coba `parlor play connect-four`
flag-does-not-apply = { $flag } tidak berlaku untuk { $game }
flag-differs = { $flag } tidak bisa mengubah game yang sedang dilanjutkan, yaitu { $variant }; hilangkan --continue untuk memulai game lain
opponent-in-solo = --opponent tidak berlaku, karena game ini untuk satu pemain
seed-in-solo = --seed tidak bisa mengubah kartu yang sudah disusun
bad-size = ukuran ditulis BARISxKOLOM, misalnya 4x5, dengan 4 sampai 100 kartu
bad-seed = seed adalah bilangan cacah, atau 16 digit heksadesimal dari game tersimpan
no-position = berikan FILE atau --game
standard-input = masukan standar
profile-not-game = ini profil, bukan game tersimpan
game-not-profile = ini game tersimpan, bukan profil
nothing-to-continue = tidak ada game yang belum selesai untuk dilanjutkan
no-values = { $game } punya kartu tersembunyi, jadi langkahnya tidak punya nilai pasti
no-such-profile = tidak ada profil bernama { $name }
no-such-record = game itu tidak ada di riwayat; lihat daftarnya dengan `parlor history`
bad-record-id = setelah history: harus ada last, atau 16 digit heksadesimal sebuah game
not-saved-at-exit = Perubahan terakhir tidak bisa disimpan.
counters = Langkah: { $moves } Skor: { $score }
pairs-line = Pasangan: { $first } { $first_pairs }, { $second } { $second_pairs }
digits-left = Sisa angka: { $digits }
status-with-side = { $headline } ({ $side })
play-greeting = { $game }. Langkah ditulis dengan { $notation }. Ketik help untuk daftar perintah.
play-help =
    Langkah ditulis dengan { $notation }. Perintah lainnya:
    { "  " }move BARIS KOLOM [ANGKA]  pilih kotak, dihitung dari 0
    { "  " }undo, redo                urungkan langkah, atau ulangi
    { "  " }hint                      tunjukkan langkah terbaik dan alasannya
    { "  " }values                    tunjukkan nilai pasti tiap langkah
    { "  " }new                       mulai game baru
    { "  " }save FILE                 simpan game, atau papan saja jika FILE berakhir .csv
    { "  " }load FILE                 lanjutkan game tersimpan
    { "  " }share                     tampilkan tautan berisi game ini
    { "  " }review                    ulas tiap langkah sejauh ini
    { "  " }help, quit
play-game-over = Game sudah selesai. Ketik new, undo, atau quit.
play-nothing-to-undo = Tidak ada langkah untuk diurungkan.
play-nothing-to-redo = Tidak ada langkah untuk diulangi.
play-needs-file = { $command } perlu nama file.
play-overwrite = { $file } sudah ada. Timpa? (yes/no)
play-not-saved = Tidak disimpan.
play-saved = { $file } disimpan.
play-saved-classic = { $file } disimpan. CSV dimuat sebagai game 0 sampai 9.
play-cannot-save = Tidak bisa menyimpan { $problem }.
play-cannot-load = Tidak bisa memuat { $problem }
play-loaded = { $game } dimuat dari { $file }.
play-new-game = Game baru.
play-bad-cell = { $text } bukan kotak: move perlu BARIS KOLOM [ANGKA], dihitung dari 0.
play-bad-line = { $text } bukan langkah atau perintah. Langkah ditulis dengan { $notation }; ketik help untuk selengkapnya.
play-hint = Saran: { $advice }
play-no-values = { $game } punya kartu tersembunyi, jadi langkahnya tidak punya nilai pasti.
play-send-link = Sekarang kirim tautan ini ke temanmu: { $link }
play-saved-again = Sekarang semuanya sudah tersimpan.
card-shown = { $cell } berisi { $symbol }.
card-hidden = { $cell } tertutup lagi.
card-removed = { $cell } diambil.
accuracy-line = Akurasi { $name }: { $accuracy }%
slip-line = Langkah { $number } ({ $cell }): { $mistake }.
slips-summary = { $mistakes } kesalahan yang bisa dihindari. Targetnya { $par } langkah.
match-score = { $games } game: { $first } (pertama) menang { $first_wins }, { $second } (kedua) menang { $second_wins }, seri { $draws }
no-profiles = Belum ada profil. Profil akan dibuat saat kamu main.
streak-line = Menang beruntun { $streak }, terbaik { $best }
counts-alone = { $game } sendiri, { $counts }
counts-against = { $game } { $opponent }, { $counts }
memory-record-line = Memori dengan { $cards } kartu: skor terbaik { $score }, langkah tersedikit { $moves }
no-finished-games = Tidak ada game seperti itu yang sudah selesai.
no-unfinished-games = Tidak ada game seperti itu yang belum selesai.
listed-players = { $first } vs { $second }
listed-computer = { $name } ({ $animal }, level { $level })
listed-won = { $name } menang
listed-tie = seri
listed-unfinished = belum selesai setelah { $moves } langkah
listed-assisted = { $result }, dibantu
listed-practice = { $result }, tidak dihitung
progress-values = Menghitung tiap langkah
progress-games = { $done } dari { $all } game dimainkan: { $first_wins } lawan { $second_wins }, seri { $draws }
progress-review = { $done } dari { $all } langkah dinilai
help-variant = Papan atau aturan: 4x4 sampai 9x9 untuk connect-four, ultimate untuk tic-tac-toe
help-solve-variant = Papan, dari 4x4 sampai 9x9
help-history-variant = Hanya varian ini
help-deck = Susun kartu Memori dari file pasangan, atau dari salah satu ini: { $built_in }
help-header = Apakah baris pertama dek adalah judul kolom [bawaan: ditebak]
level-stands-in = { $board } punya lima level, jadi { $nearest } main menggantikan { $level }
variants-of =
    { $game ->
        [connect-four] KOLOMxBARIS dari 4x4 sampai 9x9, misalnya 7x6
        [tic-tac-toe] 3x3 dan ultimate
        [numerical] 0-9 dan 1-9
       *[memory] BARISxKOLOM dengan jumlah kartu genap dari 4 sampai 100, misalnya 4x5 atau 4x5-duel
    }
variant-unknown = { $game } tidak punya varian { $name }; yang ada: { $variants }
game-has-variants = { $game } punya { $variants }.
variant-of-no-game = tidak ada game yang punya varian { $name }. { $variants }
holds-another-variant = isinya varian { $found }, bukan { $wanted }
small-boards = Papan kecil
play-where-marked = Main di * mana saja.
estimates-note = Persentase adalah perkiraan skor pemain yang dapat giliran, bukan nilai pasti.
estimated-verdicts-note = Langkah bertanda ~ dinilai dari perkiraan, bukan dari nilai pasti.

## Other boards

option-board = Papan
option-columns = { $columns } kolom
option-rows = { $rows } baris
fewer-columns = Kurangi kolom
more-columns = Tambah kolom
fewer-rows = Kurangi baris
more-rows = Tambah baris
small-board =
    { $place ->
        [1] papan kiri atas
        [2] papan tengah atas
        [3] papan kanan atas
        [4] papan kiri tengah
        [5] papan tengah
        [6] papan kanan tengah
        [7] papan kiri bawah
        [8] papan tengah bawah
       *[9] papan kanan bawah
    }
small-board-won = { $board }, dimenangkan { $side }
small-board-drawn = { $board }, seri
small-board-barred = { $board }, sekarang tak bisa dimainkan
sends-to = mengirim { $side } ke { $board }
sends-anywhere = membuat { $side } bebas main di mana saja
prompt-small-board = Main di { $board }.
prompt-any-small-board = Pilih papan yang terbuka.
prompt-confirm = Ketuk lagi untuk main. Ini { $effect }.
ultimate-send-title = Kotakmu menunjuk papan lawan
ultimate-send-lesson = X menandai kotak kanan atas, jadi O harus main di papan kanan atas. Papan yang boleh kamu mainkan akan menyala.
ultimate-small-title = Menangkan papan kecil
ultimate-small-lesson = Tiga segaris memenangkan papan kecil, dan papan itu tak dimainkan lagi. Papan penuh tanpa garis bukan milik siapa pun.
ultimate-free-title = Papan tertutup? Kamu bebas
ultimate-free-lesson = Kalau dikirim ke papan yang sudah dimenangkan atau penuh, kamu boleh main di papan terbuka mana saja.
ultimate-line-title = Tiga papan segaris menang
ultimate-line-lesson = Garisnya boleh mendatar, tegak, atau dari sudut ke sudut. Kalau semua papan tertutup tanpa garis, hasilnya seri.
ultimate-touch = Di layar sentuh, ketukan pertama menunjukkan ke mana lawan akan dikirim, dan ketukan kedua memainkan langkahnya.
read-no-such-board = tidak ada papan bernama { $name }; Empat Sebaris punya 4 sampai 9 kolom dan baris, misalnya 8x7
read-two-variants = isinya menyebut varian kedua, { $name }
read-no-usual-shape = bentuk kisinya tidak seperti papan yang biasa
read-name-the-board = { $cause }; kalau ini { $board }, tambahkan baris “{ $line }”
read-as-other-board = Dari bentuknya, ini dibaca sebagai { $board }.
read-bad-last-move = langkah terakhir tidak mungkin { $name }
read-next-board-unknown = Kisi tidak menyebut papan kecil berikutnya, jadi papan terbuka mana saja boleh dimainkan. Untuk menyebutkannya, tambahkan baris seperti “{ $line }”.

## Screens, menus and dialogs

theme-name =
    { $theme ->
        [toy-box] Tema asli
        [club-room] Tema satu
        [neon-arcade] Tema dua
       *[other] { $theme }
    }
theme-subtitle =
    { $theme ->
        [toy-box] Mainan
        [club-room] Ruang klub
        [neon-arcade] Arkade neon
       *[other] { $theme }
    }
radio-label = { $group }: { $option }
action-reverse = Urungkan
action-redo = Ulangi
action-hint = Saran
action-show-values = Lihat nilai
action-review = Ulasan
analysis-board = Papan analisis
action-try-level = Coba { $level }
action-learn = Belajar
action-share = Bagikan
how-to-play = Cara main
action-new-game = Game baru
move-log = Log langkah
save-game = Simpan game
load-game = Muat game
action-profiles = Profil
action-settings = Setelan
main-menu = Menu utama
action-exit = Keluar
caption-reverse = Urung
caption-new-game = Baru
caption-move-log = Log
caption-load-game = Muat
data-not-read = Sebagian data tak terbaca
error-sentence = { $error }.
export-profile-as-csv = profil tidak punya bentuk CSV; akhiri namanya dengan .json
export-done-title = Disimpan
export-done = File sudah disimpan.
export-failed-title = Gagal disimpan
export-subject = File
share-deal-advice = Kirim ke teman, supaya dia main dengan susunan kartu yang persis sama.
share-game-advice = Kirim ke teman. Dia melangkah, lalu membagikannya lagi kepadamu. Tempel tautan di sini untuk membukanya.
link-copied = Tautan disalin.
share-not-copied = Tautan tidak bisa disalin. Ini tautannya:
share-not-copied-title = Tautan game ini
the-clipboard = Papan klip
open-link-failed-title = Gagal membuka tautan
open-file-failed-title = Gagal membuka file
open-profile-done = { $name }: { $results } hasil baru ditambahkan.
open-profile-done-title = Profil dimuat
export-done-as = Disimpan sebagai { $path }
open-game-done-title = Game dimuat
open-game-done = Game dimuat.
button-close = Tutup
row-label = { $name }: { $detail }
who-is-playing = Siapa yang main?
option-placement = Menaruh keping
option-drop = Jatuhkan
option-exact-cell = Pilih kotak
option-digits = Angka
option-with-zero = 0–9
option-classic = Klasik 1–9
option-matched = Kartu yang cocok
option-remove = Diambil
option-stay-visible = Tetap terlihat
option-cards = Jumlah kartu
fewer-cards = Kurangi kartu
more-cards = Tambah kartu
option-card-count = { $cards } kartu
figure-moves = Langkah
figure-score = Skor
figure-high-score = Rekor skor
figure-you = Kamu
figure-draws = Seri
figure-label = { $name }: { $value }
offer-harder = Mainmu bagus! Mau coba { $level }?
offer-easier = Berat, ya? Mau coba { $level }?
profile-row-games = { $games } kali main
move-log-empty = Langkah akan dicatat di sini.
button-ok = Oke
button-cancel = Batal
button-open-another = Pilih yang lain
button-save-elsewhere = Coba yang lain
button-overwrite = Timpa
button-delete = Hapus
chooser-parent = Folder induk
chooser-files = File
chooser-name = Nama file
overwrite-title = Timpa file ini?
overwrite-warning = { $name } sudah ada.
chooser-save-title = Simpan
open-a-file = Buka file
button-save = Simpan
button-open = Buka
continue-game = Lanjutkan { $game }
save-csv-classic-detail = Dimuat sebagai game 0–9
save-csv-detail = Untuk program lain
save-json = Seluruh game (JSON)
save-json-detail = Pemain dan semua langkah
save-csv = Papan saja (CSV)
got-it = Mengerti
lesson-picture = Gambar: { $title }
common-keys = Tab dan panah untuk berpindah, Enter untuk memilih, Esc untuk kembali. Ctrl+Z mengurungkan langkah, Ctrl+Y mengulanginya.
menu-game-play = Main
menu-themes = Tema
menu-options = Opsi
key-control = Ctrl+{ $letter }
key-escape = Esc
back-to-the-main-menu = Kembali ke menu utama
status-thinking = Berpikir…
status-game-over = Game selesai.
status-series-won = Kamu menang! Siap-siap ronde baru.
status-series-lost = Kali ini kamu kalah. Siap-siap ronde baru.
status-series-drawn = Seri. Siap-siap ronde baru.
list = { $first }, { $second }
seat-pairs = { $pairs } pasang
seat-side = Sebagai { $side }
load-profile = Muat profil
new-profile = Profil baru
profiles-none-yet = Profil menyimpan kemenangan dan rekor atas namamu. Buat profil, atau langsung main saja.
exit-title = Sampai jumpa
exit-unsaved = { $trouble } Supaya game atau profil tidak hilang, simpan ke file di tempat lain.
exit-saved = Game dan hasilmu akan tetap ada saat kamu kembali.
exit-save-offer = Simpan profil ke file:
exit-save-profile = Simpan profil { $name }
button-create = Buat
rename-profile = Ubah nama profil
button-rename = Ubah nama
naming-field = Nama
naming-refused = Pilih nama lain: { $cause }.
save-profile = Simpan profil
statistics-title = Statistik
delete-profile-title = Hapus profil ini?
figure-played = Main
figure-wins = Menang
figure-losses = Kalah
figure-ties = Seri
figure-streak = Menang beruntun
figure-best-streak = Rekor runtunan
statistics-none-yet = Selesaikan satu game, dan hasilnya muncul di sini.
statistics-latest = Game terbaru
statistics-records = Rekor Memori
statistics-record = { $cards } kartu: skor terbaik { $score }, langkah tersedikit { $moves }
chart-win = menang
chart-loss = kalah
chart-tie = seri
chart-label = Game terbaru, urut dari yang terlama: { $results }
statistics-counts = { $played } game: { $wins } menang, { $losses } kalah, { $ties } seri
statistics-counts-brief = { $wins } M  { $losses } K  { $ties } S
statistics-row-label = { $game } { $opponent }, { $counts }
result-board = Papan akhir
result-no-mistakes = Tidak ada kesalahan.
result-mistakes = { $mistakes } kesalahan yang bisa dihindari.
result-par = Target { $moves } langkah, kalau semua kartu diingat.
result-line = { $game } dalam { $moves } langkah.
result-full-board = Papan penuh, tanpa garis.
result-pairs = Pasangan didapat: { $most } lawan { $fewest }.
result-assisted = Dibantu, jadi tidak masuk rekor.
result-high-score = Itu skor tertinggi!
result-all-pairs = Semua pasangan ketemu.
result-play-again = Main lagi
caption-main-menu = Menu
credits-title = Kredit
button-done = Selesai
option-theme = Tema
option-reduce-motion = Kurangi animasi
option-mute = Senyap
credits-program = Parlor { $version } adalah perangkat lunak bebas berlisensi MIT. Tanpa iklan, akun, atau pelacakan.
credits-pictures = Gambar kartu berasal dari Twemoji, karya Twitter, Inc. dan kontributor lain, berlisensi CC BY 4.0.
credits-typefaces = Jenis hurufnya Inter, Libertinus Serif, dan JetBrains Mono, berlisensi SIL Open Font License.
credits-licences = Semua lisensi disertakan lengkap: lihat licenses.txt, atau jalankan parlor licenses.
button-start = Mulai
option-players = Pemain
option-one-player = Satu
option-two-players = Dua
option-series = Banyak ronde
button-undo-series-reset = Kembalikan skor
button-reset-series = Nolkan skor ronde
seat-starts = { $side } (duluan)
seat-person = Orang
seat-level = Level { $side }
seat-profile-label = Profil untuk kursi { $seat }: { $name }
seat-profile = Profil: { $name }
program-name = Parlor
welcome-greeting = Halo! Mau main apa?
welcome-play = Main { $game }
welcome-set-up = Atur { $game }
caption-continue = Lanjutkan
seating-solo = Satu pemain
seating-against = vs { $level }
seating-people = Dua orang
seating-computers = Komputer

## Lessons: Connect Four

lesson-5a8d9e5a = Empat mendatar
lesson-43ed015e = Garis pertama
lesson-144eff34 = Empat segaris berarti menang. Kamu punya tiga berjajar. Jatuhkan yang keempat!
lesson-26a8f79a = Lihat baris terbawah. Salah satu ujung garismu masih kosong.
lesson-da529f3d = Empat mendatar. Kamu menang!
lesson-a3a25890 = Garis boleh ada di baris mana saja. Buat empat segaris.
lesson-0adf8a8e = Keping lawan menutup ujung itu. Coba ujung yang lain.
lesson-340fbbcc = Tiga kepingmu ada di baris kedua dari bawah. Ujung mana yang kosong?
lesson-0f623989 = Kepingmu mendarat di atas keping lawan, dan jadilah empat.
lesson-07661932 = Keping jatuh serendah mungkin. Ujung mana dari tiga kepingmu yang bisa dicapai?
lesson-7afc309a = Kolom itu kosong, jadi kepingmu jatuh ke dasar.
lesson-31b64255 = Supaya berhenti di baris kedua, kepingmu perlu keping lain di bawahnya.
lesson-24f743c9 = Keping lawan menopang kepingmu di tempat yang pas.
lesson-dbb4944a = Empat tegak
lesson-4a66be48 = Menara empat keping juga menang. Selesaikan menaramu.
lesson-af48c3f4 = Jatuhkan keping di atas tiga kepingmu.
lesson-9f1361cf = Empat, lurus ke atas!
lesson-071b4df7 = Menaramu tidak harus mulai dari dasar.
lesson-916a5f9d = Cari kolom yang tiga keping teratasnya milikmu.
lesson-e98cb131 = Empat kepingmu segaris, dengan keping lawan di dasar. Itu tetap menang.
lesson-250909a5 = Kamu punya dua menara tiga keping. Hanya satu yang masih bisa menang.
lesson-c738cb09 = Ada keping lawan di atas tiga keping itu, jadi garisnya terputus.
lesson-1901af35 = Cari menaramu yang atasnya masih kosong.
lesson-493d4afd = Keempatnya harus bersentuhan, tanpa diselingi keping lawan.
lesson-9530adb9 = Empat miring
lesson-dcdcd0e2 = Garis boleh miring, seperti tangga. Namanya diagonal. Tambahkan anak tangga teratas.
lesson-3d7f5a5a = Mulai dari kepingmu di kolom 2, lalu naik ke kanan.
lesson-2f68dcd0 = Empat anak tangga membuat diagonal yang menang.
lesson-4a0d59fa = Tangga juga bisa naik ke arah sebaliknya. Buat empat segaris.
lesson-3034a757 = Mulai dari kepingmu di kolom 6, lalu naik ke kiri.
lesson-e81d09a4 = Diagonal mudah terlewat, jadi lihat ke dua arah.
lesson-e1a53711 = Puncak tanggamu belum bisa dicapai. Masih bisakah kamu menang?
lesson-f1ae6d5d = Kepingmu jatuh jauh di bawah anak tangga teratas. Coba ujung yang lain.
lesson-688a68ab = Ikuti diagonalmu turun sampai baris terbawah.
lesson-2b82fbc8 = Garis bisa diselesaikan di ujung mana saja.
lesson-918b6653 = Isi celahnya
lesson-e4085046 = Keping terakhir boleh masuk di tengah garis. Cari celahnya.
lesson-318b377e = Itu baru tiga segaris. Sambungkan dua kepingmu dengan yang satu.
lesson-a619b918 = Cari lubang di antara keping-kepingmu di baris terbawah.
lesson-1bb52145 = Dua, satu, dan celah di antaranya menjadi empat.
lesson-ece0ac40 = Celah ini lebih tinggi. Isi, dan kamu menang.
lesson-2d38073d = Lihat baris kedua dari bawah.
lesson-d82db30b = Kepingmu tidak harus bersentuhan sebelum keping terakhir mendarat.
lesson-6242dad0 = Satu anak tanggamu hilang. Yang mana?
lesson-6d87304e = Celah di diagonal sulit dilihat. Carilah di setiap giliran.
lesson-1ab492c4 = Hadang garis lawan
lesson-9840ee1c = Lawan hanya perlu satu keping lagi untuk menang. Itu namanya ancaman. Hadang!
lesson-2be3f05d = Lawan punya tiga di baris terbawah. Ambil ujung yang kosong.
lesson-3fb5c7ba = Terhadang. Sebelum melangkah, tanyakan: di mana lawan bisa menang?
lesson-cb5c8754 = Kamu pasti ingin membangun garismu. Tapi lihat dulu garis lawan.
lesson-d894fa66 = Kamu jadi punya tiga, tapi lawan lebih dulu membuat empat.
lesson-e5ce2991 = Lawan punya menara tiga keping. Tutup puncaknya.
lesson-c11957b1 = Satu keping di puncak menghentikan menara.
lesson-a430ba2f = Ancaman ini bersembunyi. Temukan, lalu hadang.
lesson-af56175e = Lawan punya diagonal bercelah. Awalnya di dasar kolom 6.
lesson-5b13a869 = Kamu mengisi celahnya sebelum lawan.
lesson-09aef1fa = Dahulukan menang
lesson-c8446dd2 = Kalian sama-sama punya tiga segaris. Tapi sekarang giliranmu!
lesson-278e86c9 = Tidak perlu menghadang. Kamu bisa membuat empat lebih dulu.
lesson-113355a6 = Selesaikan menaramu sendiri.
lesson-b9f3efe4 = Pemenangnya adalah yang lebih dulu membuat empat, jadi tiga keping lawan tidak berarti.
lesson-b6b1056e = Menara lawan tampak seram. Haruskah kamu menghadangnya?
lesson-1828fc37 = Itu menghadang lawan, padahal kamu bisa langsung menang.
lesson-0755059f = Lihat keping-kepingmu di baris terbawah.
lesson-0a1bbaad = Cari dulu peluang menangmu. Setelah itu, baru peluang lawan.
lesson-f288f454 = Lawan hampir menang. Lihat baik-baik sebelum menghadang.
lesson-a59763a3 = Itu menghentikan satu garis, padahal kamu sendiri bisa menang.
lesson-f0ea00bf = Kamu punya diagonal bercelah. Awalnya di dasar kolom 2.
lesson-aa45f271 = Kalau bisa menang, menanglah. Kalau tidak, baru hadang.
lesson-3362c6cf = Jangan beri pijakan
lesson-60956946 = Taktik
lesson-b047174a = Lawan perlu kotak bertanda, tapi belum bisa mencapainya. Pilih langkah supaya tetap begitu.
lesson-7665bd6d = Kepingmu jadi pijakan lawan. Dia mendarat di atasnya dan menang.
lesson-c922022a = Hindari kolom yang ada tandanya.
lesson-70eb7daf = Bagus. Jangan main tepat di bawah kotak tempat lawan bisa menang.
lesson-bc0e992f = Lawan punya tiga di baris kedua dari bawah. Dua kolom adalah jebakan. Pilih yang aman.
lesson-3cddb2a7 = Itu tidak menghadang. Kepingmu jatuh ke dasar, dan lawan menang di atasnya.
lesson-f235ab28 = Jauhi kedua ujung tiga keping lawan.
lesson-773ac05b = Lawan tidak bisa mencapai ujung mana pun sebelum ada yang main di bawahnya.
lesson-66bc2a4c = Ada satu langkah yang langsung kalah. Temukan, lalu main di tempat lain.
lesson-da1d621a = Lawan mendarat di atas kepingmu dan mengisi celah diagonalnya.
lesson-28e58d39 = Ikuti diagonal lawan dari kolom 5 naik ke kolom 2. Hindari kolom yang ada celahnya.
lesson-03ec524f = Kolom 3 jebakannya. Selalu periksa kotak di atas kotak yang kamu ambil.
lesson-334e64f4 = Tiga terbuka
lesson-1d9ae635 = Buat tiga segaris yang kedua ujungnya kosong. Lalu menanglah.
lesson-111a475c = Itu menyisakan celah, jadi satu hadangan bisa menghentikannya.
lesson-1ee1c572 = Taruh keping tepat di samping dua kepingmu di baris terbawah.
lesson-8c7dbd19 = Itulah tiga terbuka. Lawan hanya bisa menghadang satu ujung.
lesson-e901384f = Dua kepingmu terpisah. Masih bisakah kamu membuat tiga terbuka?
lesson-6adf8308 = Sekarang kamu perlu kolom 4, dan satu hadangan di sana menghentikanmu.
lesson-9585458c = Sambungkan kedua kepingmu.
lesson-d6364363 = Setelah celahnya terisi, jadilah tiga dengan kedua ujung kosong.
lesson-be576dcb = Sekarang buat tiga terbuka di baris kedua. Kedua ujungnya harus bisa kamu capai.
lesson-44ac9ea7 = Kolom 7 kosong, jadi ujung itu tak bisa kamu capai. Satu hadangan menghentikan garisnya.
lesson-074cf0ff = Di bawah tiap ujung tiga kepingmu harus ada keping.
lesson-b8efff37 = Kedua ujung punya pijakan, jadi satu hadangan tidak cukup.
lesson-b77475aa = Cegah tiga terbuka
lesson-8b9b936b = Lawan punya dua di baris terbawah, dan kedua sisinya lapang. Hentikan sekarang.
lesson-348a2184 = Terlalu jauh. Lawan membuat tiga terbuka di sisi lainnya.
lesson-53338ff6 = Taruh kepingmu tepat di samping dua keping lawan.
lesson-dd183353 = Karena satu ujung tertutup, satu hadangan cukup untuk menghentikan garis itu.
lesson-6038a4f1 = Ada celah di antara dua keping lawan. Bahayanya sama saja.
lesson-d04f3698 = Terlalu jauh. Lawan mengisi celahnya, dan kedua ujungnya kosong.
lesson-61b44182 = Main di celahnya, atau tepat di samping salah satu keping lawan di baris terbawah.
lesson-2c341665 = Cegah tiga terbuka selagi masih dua.
lesson-7ab30798 = Baris terbawah aman. Apakah baris di atasnya juga aman?
lesson-474107e0 = Lihat dua keping lawan di baris kedua dari bawah. Main tepat di sampingnya.
lesson-16a7eb8c = Lawan mengincar kolom 4, untuk tiga terbuka di baris kedua.
lesson-8ed4a55a = Dua ancaman sekaligus
lesson-e41e1f89 = Satu keping bisa membuat dua ancaman. Itu namanya garpu. Temukan, lalu menanglah.
lesson-3ed9eaa2 = Cari kotak yang memberimu tiga tegak dan tiga mendatar.
lesson-ba005ee3 = Satu ancaman tegak, satu mendatar. Lawan hanya bisa menghadang satu.
lesson-ba21f806 = Buat garpu dengan satu baris dan satu diagonal.
lesson-c375b34f = Itu juga bisa menang, tapi lebih lama. Lihat baris terbawah.
lesson-0f47b8cb = Buat tiga di baris terbawah. Keping yang sama menjadi awal diagonal.
lesson-74d9f2ef = Kamu mengancam menang di kolom 1 dan di kolom 4.
lesson-bb3b89df = Kali ini, cari kotak tempat dua diagonalmu bersilangan.
lesson-2b31707b = Lihat dua kepingmu di kolom 4. Diagonal keduanya melewati kotak yang sama.
lesson-9b1af262 = Dua diagonal, dua ancaman, dan hanya satu hadangan.
lesson-22d3048f = Sekarang lawan merencanakan garpu. Gagalkan.
lesson-f12213e3 = Lawan mengincar kolom 5, untuk menara dan diagonal. Ambil kotak yang dia perlukan.
lesson-d159fe10 = Garpu lawan perlu menara dan diagonal. Kamu menggagalkannya tepat waktu.
lesson-53f777c7 = Ancaman bertumpuk
lesson-8508cd03 = Buat dua ancaman, yang satu tepat di atas yang lain. Lalu menanglah.
lesson-5af1de35 = Buat tiga di baris kedua dari bawah. Keping yang sama menyambung diagonalmu.
lesson-af388836 = Hadangan lawan menjadi pijakanmu untuk mencapai kotak di atasnya.
lesson-1e3d0943 = Paksa lawan menghadang di kolom 5, lalu menanglah di atas kepingnya.
lesson-84a54c45 = Biarkan kolom 5 kosong dulu. Lawanlah yang harus main di sana lebih dulu.
lesson-170d82b7 = Buat ancaman bercelah di baris terbawah.
lesson-4692afa2 = Lawan terpaksa mengisi celahnya, jadi kamu bisa menyelesaikan diagonalmu.
lesson-379f7744 = Diagonalmu perlu kotak yang tinggi di kolom 5. Paksa lawan memberimu pijakan.
lesson-6bd383dc = Itu juga bisa menang, tapi lebih lama. Pakai menaramu.
lesson-3353d625 = Bangun menaramu di kolom 5, supaya lawan harus menghadangnya.
lesson-9eecb4bf = Penutup menaramu menjadi pijakan untuk diagonalmu.
lesson-8e3af552 = Satu langkah lagi, lawan menumpuk dua ancaman di kolom 2. Cegah dia.
lesson-eb7cfe32 = Keping di kolom 1 akan membantu baris terbawah dan diagonal lawan. Dahului dia.
lesson-a527bbd8 = Rencana lawan perlu kotak dasar kolom 1 dan 2. Sekarang salah satunya milikmu.
lesson-eec88e11 = Angka tujuh
lesson-dafb4a28 = Bentuk angka 7 dengan kepingmu: tiga mendatar di atas, lalu miring turun ke kiri.
lesson-641213d6 = Bagian atas angka 7 itu ada di baris ketiga dari bawah. Kurang satu keping lagi.
lesson-0222c9a2 = Kedua garis angka 7 menunjuk ke kolom yang sama. Jadilah ancaman bertumpuk.
lesson-4d8aab18 = Angka 7 yang menghadap sebaliknya juga bisa. Buatlah, lalu main di kolom yang ditunjuknya.
lesson-e8c22a48 = Buat tiga mendatar di baris ketiga dari bawah. Lalu main di kolom 2.
lesson-a39ecb1a = Lawan bisa menghadang barisnya, tapi diagonalmu menunggu tepat di atasnya.
lesson-0e917ddc = Buat angka 7. Lalu isi kolom di sampingnya sampai kamu menang.
lesson-27d70b19 = Itu juga bisa menang, tapi angka 7 lebih cepat.
lesson-0a0558aa = Selesaikan bagian atas angka 7 di kolom 5. Lalu terus main di kolom 6.
lesson-69c317fb = Kolom kosong pun akhirnya terisi. Ancaman bertumpukmu tinggal menunggu.
lesson-da93866b = Lawan hampir membuat angka 7. Ambil kotak yang dia perlukan.
lesson-65f1d7bb = Itu memberi lawan pijakan. Dia menyelesaikan angka 7 dan menang lebih cepat.
lesson-e7e08bbd = Bagian atas angka 7 lawan ada di baris ketiga dari bawah. Kotak mana yang kurang?
lesson-8ca7ea79 = Kotak itu ada di baris lawan sekaligus di diagonalnya.
lesson-aa82a336 = Paksa lawan menghadang
lesson-b8dcec43 = Ancaman memaksa lawan menghadang, jadi kamu bebas memilih lagi. Buat ancaman, lalu garpu.
lesson-698b19d8 = Itu juga bisa menang, tapi lebih lama. Mulai dari tengah.
lesson-922dde12 = Buat tiga di baris kedua dari bawah. Setelah lawan menghadang, main di atas kepingmu tadi.
lesson-588ddcfa = Lawan sibuk menghadang, sampai tak sempat mencegah garpumu.
lesson-743c4a3f = Buat satu ancaman sebagai persiapan. Lalu tumpuk dua ancaman di kolom 1.
lesson-0cb307eb = Mulai dengan menara tiga keping. Keping puncaknya juga ada di sebuah diagonal.
lesson-51219d26 = Lawan menghadang menaramu, tapi keping puncak menara itu membantu diagonalmu.
lesson-90cfc730 = Buat ancaman di setiap langkah. Jangan biarkan lawan beristirahat.
lesson-5cfb9395 = Mulai dengan tiga di baris kedua dari bawah. Lalu lihat kolom 6.
lesson-9d66693b = Lawan dua kali terpaksa menghadang, lalu kena garpu. Dia tak pernah bebas melangkah.
lesson-e7dba6f1 = Lawan merencanakan menara di kolom 5, lalu ancaman bertumpuk di kolom 7. Cegah sekarang.
lesson-24e4ba20 = Ambil kotak yang diperlukan rencana lawan. Lihat di sebelah kanan kolom tengah.
lesson-7e7cf209 = Ancaman beruntun harus dicegah sebelum dimulai.
lesson-b5f2b48d = Jaga ancamanmu
lesson-940e9e1d = Kamu bisa menang di kotak bertanda. Pilih langkah yang menjaga ancaman ini.
lesson-e87fb10d = Sekarang lawan bisa mendarat di atas kepingmu dan menghadang. Ancamanmu hilang.
lesson-b243d4ff = Jangan sentuh kolom 2.
lesson-b94c7918 = Tunggu, dan biarkan lawan yang main di bawah ancamanmu.
lesson-ed3ecbc1 = Diagonalmu perlu kotak bertanda. Jangan buru-buru. Jaga ancamanmu.
lesson-fff03cd6 = Kamu membuat pijakan ke kotakmu, tapi sekarang giliran lawan. Dia bisa mengambilnya.
lesson-0ca9198e = Jangan sentuh kolom 3.
lesson-c1cbb99e = Selama ancamanmu menunggu, lawan pasti kalah kalau main di kolom 3.
lesson-d86ad795 = Kali ini tanpa tanda. Temukan ancamanmu, dan jangan merusaknya.
lesson-f2548f0d = Diagonalmu perlu kotak di atas kotak itu. Sekarang lawan bisa menghadangnya.
lesson-46879c46 = Ikuti diagonalmu dari kolom 3 turun ke kolom 6.
lesson-be79b351 = Ancamanmu ada di kolom 5. Sisakan kolom itu untuk lawan.
lesson-bff5a9a0 = Tangkis dengan ancaman
lesson-f813d51e = Lawan merencanakan garpu. Cari langkah yang mencegahnya sekaligus membuat ancaman.
lesson-c90ff50d = Itu menghentikan diagonalnya, tapi lawan masih bisa menang dengan ancaman beruntun.
lesson-75e03fa5 = Ambil kotak di atas dua keping lawan di kolom tengah.
lesson-00787551 = Kamu mencegah garpu lawan, dan sekarang dia harus menghadang barismu.
lesson-8c19be1e = Lawan menyiapkan lebih dari satu garpu. Hadangan biasa terlalu lambat. Paksa dia menghadangmu!
lesson-99751d4d = Itu mencegah satu garpu, tapi lawan memainkan garpu lain.
lesson-89c3e6d4 = Buat menara tiga keping.
lesson-a0665843 = Itu merusak baris lawan. Dia harus menghadang menaramu, lalu kamu bisa mencegah garpu berikutnya.
lesson-4bb20760 = Lawan bisa membuat garpu di kolom 3 atau kolom 5. Bagaimana supaya sempat mencegah keduanya?
lesson-5fce1cd7 = Itu mencegah satu garpu, tapi lawan memainkan yang satunya.
lesson-4e025726 = Cari langkah yang harus langsung dijawab lawan.
lesson-6a424ddc = Kepingmu merusak satu garpu. Setelah lawan menghadang menaramu, kamu sempat mencegah yang satunya.
lesson-a3473f7f = Kuasai bagian tengah
lesson-bf125944 = Strategi
lesson-de0d191a = Ada satu kolom yang dilewati semua garis empat mendatar dan diagonal. Main di sana.
lesson-d8dfd056 = Keping di tepi hanya dilewati sedikit garis.
lesson-cf5e4d22 = Ambil kolom tengah.
lesson-11044105 = Tiap keping di tengah membantu garismu dan menghalangi garis lawan.
lesson-3530a607 = Lawan menguasai dasar kolom tengah. Kotak di atasnya dilewati lebih banyak garis lagi.
lesson-53249a2d = Hampir, tapi itu hanya seri. Kolom tengah lebih berharga.
lesson-0cf937e8 = Main di atas keping lawan di kolom tengah.
lesson-c508ca38 = Kotak tengah terbawah dilewati 7 garis empat kotak. Kotakmu dilewati 10.
lesson-89ac3be6 = Belum ada yang punya ancaman. Ambil kotak kosong yang dilewati paling banyak garis.
lesson-99645326 = Naik terus di kolom tengah.
lesson-4b9bd0d6 = Kotak itu dilewati 13 garis empat kotak. Tak ada kotak yang melebihinya.
lesson-f43d0c07 = Langkah aman habis
lesson-c5b13663 = Giliran tidak boleh dilewati. Ambil kotak aman terakhir, lalu lihat lawan terpaksa main di mana.
lesson-c28c5e9e = Lawan jadi bisa menghadang kotak bertandamu. Biarkan dia yang main di bawahnya.
lesson-009ac8ad = Main jauh dari ancamanmu.
lesson-cab5290c = Lawan harus melangkah, dan satu-satunya langkah membuatnya kalah. Ini namanya zugzwang.
lesson-dc909c9a = Habiskan kotak yang aman, sampai lawan terpaksa main di bawah ancamanmu.
lesson-1d869f1e = Sekarang lawan bisa menghadang kotak bertandamu. Sisakan kolom itu untuknya.
lesson-c4c32564 = Jangan sentuh kolom 1.
lesson-cba069de = Tadi ada tiga kotak aman: kamu, lawan, kamu. Lalu lawan kehabisan.
lesson-2a6fd63a = Kalian sama-sama punya ancaman. Hitung kotak kosongnya. Siapa lebih dulu kehabisan langkah aman?
lesson-fa45a972 = Itu melepas ancamanmu. Hitung lagi kolom 7: kamu, lawan, kamu.
lesson-26a5b1d0 = Kolom 7 punya tiga kotak kosong, dan kamu dapat yang terakhir.
lesson-e6e5d147 = Kamu mendapat kotak teratas yang diperlukan lawan, dan dia kehabisan langkah.
lesson-31059567 = Ancaman ganjil
lesson-c4e51f70 = Hitung dari bawah: baris 1, 3, dan 5 itu ganjil. Kamu pemain pertama, dan ancamanmu ganjil. Tunggulah.
lesson-4897aa69 = Sekarang lawan bisa menghadangnya. Isi dulu kolom yang lain.
lesson-29907437 = Isi kolom 1, dan sisakan kolom 7 untuk lawan.
lesson-01640168 = Saat kolom lain penuh, pemain pertama mendapat baris ganjil di kolom yang tersisa.
lesson-72fd697b = Kamu pemain pertama, jadi kamu perlu ancaman di baris ganjil. Buat di baris ketiga dari bawah.
lesson-5475ee26 = Ancaman itu ada di baris kedua, baris genap. Kamu perlu yang ganjil.
lesson-e06cdf90 = Kamu punya dua keping berjajar di baris ketiga dari bawah. Tambah satu lagi, dengan celah.
lesson-571245bf = Ancaman ganjilmu di kolom 2 bisa menunggu sampai lawan kehabisan langkah.
lesson-ff08daa9 = Kamu pemain pertama. Ada tiga langkah yang membuat ancaman, tapi hanya satu yang ganjil. Temukan.
lesson-314798c7 = Ancaman itu ada di baris keempat, baris genap. Cari yang ganjil.
lesson-fed7ee6b = Ancaman itu ada di baris kedua, baris genap. Cari yang ganjil.
lesson-27d370b8 = Cari diagonal yang perlu baris ketiga di kolom 3.
lesson-c6ff7662 = Ancaman ganjil, di kolom 3. Kalau mainmu teliti, ancaman itu akhirnya menang.
lesson-f9074abb = Kali ini lawan jadi pemain pertama. Cegah dia membuat ancaman ganjil.
lesson-41e813e8 = Lihat diagonal lawan dari sudut kiri bawah. Ambil satu kotak di diagonal itu.
lesson-0f2474cf = Diagonal itu tadinya bisa memberi lawan ancaman di baris ketiga.
lesson-cef2e0b8 = Ancaman genap
lesson-c1af1cd3 = Hitung dari bawah: baris 2, 4, dan 6 itu genap. Kamu pemain kedua, dan ancamanmu genap. Tunggulah.
lesson-94103191 = Saat kolom lain penuh, pemain kedua mendapat baris genap di kolom yang tersisa.
lesson-b3e6aec4 = Kamu pemain kedua, jadi kamu perlu ancaman di baris genap. Buatlah satu.
lesson-f121397d = Ancaman itu ada di baris ketiga, baris ganjil. Kamu perlu yang genap.
lesson-6ec7a11d = Buat tiga mendatar di baris kedua dari bawah.
lesson-7cbc5967 = Karena ancaman genapmu di kolom 7, lawan tidak bisa mulai mengisi kolom itu.
lesson-a629dd75 = Kamu pemain kedua. Dua diagonal bisa membuat ancaman. Pilih yang genap.
lesson-c0f85f2d = Ancaman itu ada di baris kelima, baris ganjil. Lawan bisa menahan seri.
lesson-9914933b = Cari diagonal yang berujung di baris keempat pada kolom 1.
lesson-feec7459 = Baris keempat itu genap. Kalau mainmu teliti, ancaman itu akhirnya menang.
lesson-b1eccf20 = Kali ini lawan jadi pemain kedua. Cegah dia membuat ancaman genap.
lesson-e6af8986 = Lihat diagonal lawan dari dasar kolom 5, naik ke kiri.
lesson-d6d751a4 = Diagonal itu tadinya bisa memberi lawan ancaman di baris keempat.
lesson-ac98d4ab = Ikuti lawan ke atas
lesson-2bec454c = Kamu pemain kedua. Tiap kali lawan menjatuhkan keping, jatuhkan kepingmu tepat di atasnya.
lesson-e238626f = Itu mengambil kotak ganjil, dan lawan jadi bisa menghadang kotak genapmu.
lesson-1e70b0bf = Lawan baru saja main di kolom 7. Ikuti dia.
lesson-9f54dda8 = Dengan mengikuti lawan, kamu mendapat baris-baris genap, dan ancamanmu ada di salah satunya.
lesson-1493d403 = Ancamanmu ada di baris genap. Jaga supaya baris genap tetap milikmu.
lesson-fd0c8a9f = Sekarang lawan bisa menghadang kotak bertandamu.
lesson-0d0f45c8 = Lawan baru saja main di kolom 6. Ikuti dia.
lesson-bf72af2a = Jumlah kotak kosong di tiap kolom genap lagi. Terus ikuti lawan, dan kamu menang.
lesson-09ba0ee0 = Kamu bisa lama mengikuti lawan. Langkah mana yang mengamankan semua kotak genap yang tersisa?
lesson-7334d6d3 = Cari satu-satunya kolom yang jumlah kepingnya ganjil.
lesson-9e106098 = Ikuti tiap langkah lawan mulai sekarang, dan diagonalmu menang di baris keempat pada kolom 5.
lesson-360f9e63 = Ancam dari bawah
lesson-f6af53a0 = Kalian sama-sama punya ancaman di kolom 1. Ancamanmu lebih rendah, jadi tercapai lebih dulu. Tunggulah.
lesson-89e67b0f = Lawan menghadang ancamanmu, dan kamu harus menghadang ancamannya. Lebih baik menunggu.
lesson-084a49f2 = Habiskan kotak di kolom-kolom lain.
lesson-036ff7b5 = Game selesai sebelum ada yang bisa mencapai ancaman lawan.
lesson-b6e8dc49 = Lawan punya ancaman di kolom 2. Buat ancamanmu tepat di bawahnya.
lesson-5439b495 = Itu membuat ancaman di kolom lain, dan hasilnya hanya seri.
lesson-e02a7034 = Buat tiga di baris kedua dari bawah, dengan celah di kolom 2.
lesson-2393e525 = Kotakmu tercapai lebih dulu, jadi ancaman lawan di atasnya tak berbahaya selama kamu menunggu.
lesson-5c8d100e = Lawan punya ancaman di baris keempat. Kamu pemain pertama. Buat ancaman ganjil di bawahnya.
lesson-df89b534 = Ancaman itu ada di bawah ancaman lawan, tapi genap. Kamu perlu baris ketiga.
lesson-27d7ede6 = Cari diagonal yang perlu baris ketiga di kolom 5.
lesson-5d102d50 = Ancamanmu ganjil, dan lebih rendah daripada ancaman lawan. Sekarang kamu bisa menunggu.
lesson-91a4db88 = Langkah-langkah awal
lesson-e1c3738c = Pembukaan
lesson-ef3bbb95 = Kalau keduanya main sempurna, hanya satu langkah pertama yang menang. Kamu pilih yang mana?
lesson-e5c7ec1f = Hampir! Kalau keduanya main sempurna, itu hanya seri.
lesson-7c215c13 = Itu terlalu ke tepi. Kalau main sempurna, lawan akan menang.
lesson-2384f46a = Mulai di kolom yang dilewati paling banyak garis.
lesson-52598382 = Kolom tengah menang, sebelahnya seri, sisanya kalah. Asal tidak ada yang salah langkah!
lesson-2f70139e = Sekarang lawan mulai di tengah. Cari balasan yang bertahan paling lama.
lesson-2fa7f33b = Jangan biarkan lawan mendapat kotak tengah berikutnya juga.
lesson-10121929 = Pemain sempurna tetap akan menang, tapi baru dengan keping terakhirnya.
lesson-d7182f87 = Lawan main di atas keping pertamamu. Hanya satu langkah yang menjaga kemenanganmu.
lesson-976b2b98 = Dua berjajar tampak bagus, tapi lawan menghadangnya dan jadi lebih unggul.
lesson-00ea1983 = Tetaplah di tengah.
lesson-0d1f16d2 = Baris pertama dan ketiga di kolom tengah jadi milikmu. Baris ganjil cocok untuk pemain pertama.
lesson-a9702bbb = Mulai bukan di tengah
lesson-bb03cebe = Lawan mulai di tepi. Sekarang kamulah yang bisa menang. Pilih balasan yang kuat.
lesson-c6cdafc1 = Kejutan! Langkah itu kalah kalau lawan main sempurna. Yang mudah diingat: kolom tengah.
lesson-ba2c2c73 = Lawan membiarkan kolom terbaik kosong.
lesson-1e281af1 = Kolom 2, 3, 4, dan 6 semuanya menang kalau main sempurna. Ingat saja kolom tengah.
lesson-1e905610 = Lawan mulai di kolom 2. Di sini kolom tengah hanya seri. Bisakah kamu menemukan cara menang?
lesson-1b290b5c = Main di atasnya hanya seri. Coba di samping keping lawan.
lesson-50b1aa2a = Kebiasaan bagus, tapi di sini hanya seri. Dekati keping lawan.
lesson-fe889201 = Main tepat di samping keping lawan, di sisi yang lebih lapang.
lesson-63f74803 = Sekarang keping pertama lawan tak mungkin jadi bagian dari empat mendatar.
lesson-dd6ef963 = Lawan mulai di sebelah kolom tengah. Kalau keduanya main sempurna, hasilnya seri. Pertahankan.
lesson-c2856067 = Itu sisi yang sempit. Bagian tengah jadi milik lawan.
lesson-c61d362e = Tetaplah di dekat tengah papan.
lesson-30b8314a = Kolom 3, 4, 5, dan 6 semuanya menahan seri. Kalau ragu, ambil kolom tengah.
lesson-a1d99b2f = Tumpukan di tengah
lesson-ee2a18b5 = Pemain kuat sering menumpuk keping di tengah. Kamu pemain kedua. Bertahanlah sebaik mungkin.
lesson-3926c21b = Kotak tengah berikutnya dilewati 13 garis. Jangan serahkan kepada lawan.
lesson-c8ab49ed = Lawan masih unggul, tapi langkah ini menunda kemenangannya selama mungkin.
lesson-08b372d6 = Sekarang kamu pemain pertama. Tumpukannya makin tinggi. Sudah waktunya pindah?
lesson-eaed2397 = Belum. Itu membuang kemenanganmu. Satu kotak tengah lagi masih penting.
lesson-30a9bc3c = Ambil baris kelima. Itu baris ganjil, dan kamu pemain pertama.
lesson-a660d2b8 = Baris 1, 3, dan 5 di kolom tengah jadi milikmu. Semua langkah lain kalah kalau lawan main sempurna.
lesson-f018d00e = Lawan mengisi kolom tengah sampai penuh. Sekarang kamu main di mana?
lesson-5a8f6df4 = Itu hanya seri. Main lebih dekat dengan keping-kepingmu.
lesson-4fd70ee2 = Main tepat di samping kepingmu yang terbawah.
lesson-46cbd630 = Kamu mengancam membuat tiga terbuka, jadi lawan harus menjawab. Kamu masih menuju kemenangan.
lesson-854a6bf0 = Setelah keping tengah
lesson-c1a8e711 = Kamu mengambil kolom tengah, dan lawan main di tepi. Jaga kemenanganmu.
lesson-c343b46f = Itu hanya seri. Tidak perlu mengikuti lawan ke tepi.
lesson-6bb229c5 = Susun kepingmu di tengah, atau di sisi yang jauh dari keping lawan.
lesson-12a516fc = Di sini ada lima kolom yang menang. Kolom tengah yang tercepat.
lesson-3d95e1ad = Lawan main tepat di sampingmu. Kali ini kolom tengah hanya seri. Cari tempat yang lapang.
lesson-011718dd = Main di atas keping hanya seri. Melebarlah ke kanan.
lesson-9fec22cc = Itu terlalu dekat, dan kalah kalau lawan main sempurna. Sisakan celah.
lesson-65386950 = Main di sisi yang jauh dari keping lawan, dan sisakan celah.
lesson-c4da8546 = Kolom 6 dan 7 sama-sama menang kalau main sempurna. Di sisi itu ada tempat untuk empat.
lesson-2b48c683 = Lawan menyisakan celah. Ada dua langkah yang menjaga kemenanganmu. Salah satunya mirip tahap tadi.
lesson-ce0692eb = Itu hanya seri. Coba sedikit lebih ke tepi.
lesson-a630bc94 = Main di atas keping lawan, atau di tempat yang sama di sisi seberangnya.
lesson-26cea3bd = Aturan mudah: kalau lawan membalas di kolom 1, 2, atau 3, kolom 6 menjaga kemenanganmu.

## Lessons: Memory

lesson-28005e6a = Cari pasangannya
lesson-c21cf202 = Mengingat
lesson-14bef09b = Amati kartu yang terbuka. Yang terakhir sudah pernah kamu lihat. Di mana pasangannya?
lesson-87650ecf = Kamu memang melihat kartu itu, tapi gambarnya lain.
lesson-7241de9a = Ingat lagi kartu yang paling pertama.
lesson-39958363 = Sepasang! Meleset pun berguna, asal kamu ingat apa yang kamu lihat.
lesson-aaa7a10a = Sekarang kartunya lebih banyak. Sebut dalam hati tiap kartu yang terbuka. Lalu pasangkan.
lesson-a63203bf = Hampir! Pasangannya tepat di sebelah kartu itu.
lesson-46982fdc = Pasangannya adalah kartu ketiga yang terbuka.
lesson-fe47508e = Menyebut nama kartu dan letaknya membantumu mengingat.
lesson-bf2d371f = Kartu-kartu ini terbuka di seluruh papan. Amati letak tiap kartu, lalu pasangkan.
lesson-e0b4784c = Pasangannya adalah kartu paling pertama, di baris teratas.
lesson-164d4816 = Sudut dan tepi bagus untuk patokan. Kartu tadi ada di sebelah sudut.
lesson-c8cc1c7f = Buka kartu baru
lesson-5c1636c8 = Pintar memilih
lesson-095ce5f9 = Dua kartu itu tidak cocok. Sekarang buka kartu yang belum kamu lihat.
lesson-f60c70e3 = Kartu itu sudah kamu lihat, jadi tidak ada yang baru. Coba yang lain.
lesson-ed05401f = Kalau belum tahu pasangan apa pun, kartu baru yang paling berguna.
lesson-10bb233a = Kamu belum melihat pasangan kartu ini. Buka kartu yang mungkin jadi pasangannya.
lesson-8907a9fe = Kartu itu sudah kamu lihat, dan tidak cocok. Coba baris terbawah.
lesson-a747ea23 = Pasangannya pasti kartu baru. Kalaupun meleset, kamu jadi tahu satu kartu lagi.
lesson-058100aa = Ingat kartu mana saja yang sudah terbuka. Lalu pilih yang belum.
lesson-c32eb5ad = Kartu itu sudah pernah terbuka. Di tiap baris masih ada dua kartu baru.
lesson-5feac339 = Buka kartu baru secara urut, baris demi baris, supaya lebih mudah diingat.
lesson-315539a6 = Pasangan yang dikenal
lesson-79ec8398 = Amati dua percobaan yang meleset. Dua dari empat kartu itu sama. Buka keduanya.
lesson-ecb2f3c7 = Kamu belum melihat pasangan kartu itu. Ada pasangan yang sudah kamu ketahui.
lesson-7b99b2aa = Kartu pertama dan kartu terakhir tadi sama.
lesson-5c048907 = Setelah meleset, tanyakan: pernahkah aku melihat salah satu kartu itu?
lesson-0d552691 = Tidak perlu menebak. Kamu akan melihat dua kartu yang sepasang. Ambillah.
lesson-86796850 = Kartu kedua dan kartu terakhir tadi sama.
lesson-0a73ba9d = Ambil pasangannya selagi kamu masih ingat.
lesson-8c2fe34a = Papannya lebih besar, caranya sama. Temukan pasangan di antara kartu yang meleset, lalu ambil.
lesson-89bb64c2 = Yang satu ada di baris tengah, dan pasangannya di baris terbawah.
lesson-6a5e900c = Pasti cocok, tanpa menebak. Pasangan berturut-turut tanpa meleset juga memberi skor lebih besar.

## Lessons: Numerical

lesson-84b653d2 = Buat lima belas
lesson-ee333ca8 = Lengkapi garis tiga angka yang jumlahnya 15. Angka lawan di papan juga boleh dihitung.
lesson-704693ac = Kotaknya benar! Nah, 5 tambah 4 jadi 9. Berapa lagi supaya jadi 15?
lesson-3d023758 = Lihat baris teratas. 5 dan 4 perlu berapa supaya jadi 15?
lesson-dd2fb9e4 = 5 + 4 + 6 = 15. Siapa yang melengkapi garis, dialah yang menang.
lesson-ec823f2e = Sekarang kamu memegang angka ganjil. Cari garis yang bisa kamu jadikan 15.
lesson-14916729 = Kotaknya benar! Nah, 3 tambah 7 jadi 10. Berapa lagi supaya jadi 15?
lesson-7f205f0c = Lihat sisi kanan, dari atas ke bawah.
lesson-506ed68f = 3 + 5 + 7 = 15. Jumlahkan kedua angkanya, lalu lihat kurang berapa.
lesson-f05ef6c8 = 9 dan 6 sudah 15, tapi garis perlu tiga angka. Bisakah kamu menang?
lesson-ac06e73b = Kotaknya benar, tapi itu lebih dari 15. Angka apa yang tidak menambah apa-apa?
lesson-4830496e = Lengkapi diagonal yang berisi 9 dan 6.
lesson-d6273d37 = 9 + 6 + 0 = 15. Nol juga termasuk angka.
lesson-e09d7ba7 = Hadang dengan teliti
lesson-32a781ff = 3 dan 4 perlu 8, dan lawan punya angka itu. Itulah ancaman. Hadang!
lesson-68c1f0e0 = Isi kotak terakhir di diagonal yang berisi 3 dan 4.
lesson-0f20e3a9 = Garis itu penuh dan jumlahnya bukan 15, jadi tak ada yang bisa menang di situ.
lesson-0e487b3a = Lawan bisa menang dengan 0 di tengah. Hadang, tapi pilih angkamu dengan teliti.
lesson-54052a53 = Kotaknya benar, tapi 4 dan 5 perlu 6, dan lawan punya angka itu.
lesson-64f7da6b = Kotaknya benar, tapi 4 dan 9 perlu 2, dan lawan punya angka itu.
lesson-56052d54 = Main di tengah. Periksa jumlah angkamu dengan 4 di atasnya.
lesson-22683380 = 4 dan 1 perlu 10, dan angka itu tidak ada di game ini.
lesson-0cf2fa75 = Lawan masih punya 3 dan 5. Temukan ancamannya, lalu hadang dengan aman.
lesson-7a1fef2d = Kotaknya benar, tapi 6 dan 4 perlu 5, dan lawan punya angka itu.
lesson-b3441581 = Kotaknya benar, tapi 8 dan 4 perlu 3, dan lawan punya angka itu.
lesson-719fd56c = Di baris tengah, 1 dan 9 perlu 5. Hadang di sana.
lesson-bce4972c = Angka 0 milikmu menghadang baris itu, dan terlalu kecil untuk membantu lawan di sisi kanan.
lesson-f85e0f56 = Awasi angka lawan
lesson-44d67461 = Lawan masih punya 6 dan 8. Pilih langkah yang tidak membantunya membuat 15.
lesson-0ed6dbf5 = Di baris teratas, 5 dan 2 perlu 8. Lawan punya angka itu!
lesson-30efaa52 = Jumlahkan tiap garis yang melewati angkamu. Apakah 6 atau 8 bisa menjadikannya 15?
lesson-4fb3de2a = Sebelum melangkah, periksa angka apa saja yang masih dimiliki lawan.
lesson-ec90cd4a = Semua kotak kosong segaris dengan 6. Lawan masih punya 1, 3, dan 5. Pilih angka yang aman.
lesson-4fa0eee4 = 4 dan 6 perlu 5, dan lawan punya angka itu.
lesson-7197f694 = 8 dan 6 perlu 1, dan lawan punya angka itu.
lesson-baf631fe = Jumlahkan angkamu dengan 6. Bisakah lawan menjadikannya 15?
lesson-bd8accdc = Garis itu perlu 7 atau 9, dan keduanya sudah dipakai. Angka yang sudah dipakai tidak berbahaya.
lesson-b715dec0 = Lawan masih punya 0, 2, dan 4. Hanya satu kotak yang aman untukmu. Temukan.
lesson-50bbd684 = Itu memulai garis dengan 6, dan lawan bisa melengkapinya. Cari kotak yang membuat garis penuh.
lesson-9fb7935b = Diagonalnya jadi penuh, sehingga lawan tak bisa memakai 6 bersama angkamu.
lesson-ebee578c = Siapkan dua garis yang bisa kamu lengkapi. Itu namanya garpu. Lalu menanglah.
lesson-b44f6150 = Kotaknya benar! Cari angka yang pas dengan 1 dan juga dengan 3.
lesson-d498b25a = Cari sudut yang segaris dengan 1 dan juga dengan 3, tapi tidak dengan 8.
lesson-9529f94f = 1 dan 5 perlu 9 milikmu. 3 dan 5 perlu 7 milikmu. Lawan hanya bisa menghadang satu.
lesson-e4b4f212 = Buat garpu. Simpan angka yang kamu perlukan untuk melengkapi kedua garisnya.
lesson-1458f2cc = Kotaknya benar! Cari angka yang pas dengan 1 dan juga dengan 7.
lesson-74b05b19 = Cari kotak tepi yang segaris dengan 1 dan juga dengan 7.
lesson-21251cf3 = 1 dan 5 perlu 9 milikmu. 7 dan 5 perlu 3 milikmu.
lesson-41d9c7bb = Sekarang kamu memegang angka genap. Pakai 7 dan 9 milik lawan untuk membuat garpu.
lesson-497ccab6 = Kotaknya benar! Cari angka yang pas dengan 7 dan 9, dan aman di samping 4.
lesson-5e8e7347 = Kotak tengah segaris dengan 7 dan juga dengan 9. Coba angka yang sangat kecil.
lesson-5e791e5b = 7 dan 0 perlu 8 milikmu. 9 dan 0 perlu 6 milikmu.
lesson-6bfb8169 = Lawan masih punya 0, 4, dan 8, dan merencanakan garpu. Ambil kotak yang dia perlukan.
lesson-bc0fef83 = Kotak kosong mana yang segaris dengan 7 dan juga dengan 3?
lesson-5a1a318b = Dengan 8 di tengah, lawan tadinya bisa menang memakai 0 ataupun 4.
lesson-f2f2a7f6 = Tak aman dihadang
lesson-bf946624 = Lawan masih punya 4, 6, dan 8. Buat ancaman yang tak bisa dihadang dengan aman oleh angka-angka itu.
lesson-4cd72940 = Taruh angka segaris dengan 1 milikmu, dan simpan angka yang melengkapi garis itu.
lesson-0ed20911 = 5 dan 1 perlu 9 milikmu, dan hadangan apa pun memberimu 15 yang lain.
lesson-cd62fdb9 = Lawan masih punya 1 dan 7. Hadang dia di baris teratas, sekaligus buat ancaman.
lesson-83886d44 = Ambil sudut kiri atas, dengan angka yang membuat ancaman di sisi kiri.
lesson-450a069b = Angka 1 atau 7 di sisi kiri membuatmu bisa melengkapi baris tengah.
lesson-d5798009 = Lawan mengancam di baris tengah, dan masih punya 1 dan 5. Hadang dengan angka yang tepat.
lesson-fceaa32c = Ambil kotak tengah, dengan angka yang membuat ancaman lewat 9 milik lawan.
lesson-cb27d990 = 2 dan 9 perlu 4 milikmu. Hadangan mana pun membuatmu bisa melengkapi baris teratas.
lesson-0bd1aa95 = Ancaman beruntun
lesson-ed98e8f1 = Buat ancaman, supaya lawan harus menghadang. Lalu buat ancaman lagi.
lesson-09fc0c5f = Mulai di baris teratas, di samping 5 milik lawan. Simpan 8 milikmu.
lesson-f27b201e = Karena harus terus menghadang, lawan tak sempat menyusun rencana.
lesson-227a50d1 = Mulai dengan ancaman, dan lihat di mana lawan terpaksa menghadang.
lesson-d4afb705 = Mulai di baris terbawah, di samping 7 milik lawan. Simpan 6 milikmu.
lesson-fa7feeb6 = Hadangan mudah ditebak, jadi kamu bisa merencanakan langkah sesudahnya.
lesson-b335a55e = Pakai 9 milik lawan untuk ancaman pertamamu. Lalu teruslah mengancam.
lesson-10c8936d = Mulai di sisi kanan, tepat di bawah 9 milik lawan. Simpan 6 milikmu.
lesson-c223d5c0 = Tiga langkah, dan lawan tak pernah bebas memilih.
lesson-b771d87a = Giliran tidak boleh dilewati. Lawan masih punya 5 dan 7. Jangan sisakan tempat aman untuk keduanya.
lesson-c39852c8 = Kotaknya benar, tapi simpan 6 dan 8 milikmu. Keduanya kamu perlukan untuk menang.
lesson-32633889 = Taruh 4 di sudut kiri bawah, lalu lihat apa yang bisa dilakukan lawan.
lesson-8fea7f3d = Kamu tidak mengancam, tapi langkah lawan mana pun malah membantumu. Ini namanya zugzwang.
lesson-2c6bc8ba = Lawan masih punya 5 dan 7. Rebut kotak aman terakhirnya, lalu menanglah.
lesson-4e848a3c = Penuhi sisi kanan, dengan angka yang paling tidak kamu perlukan.
lesson-6938d86f = Di mana pun lawan menaruh 5 atau 7, angka 6 atau 8 milikmu bisa membuat 15.
lesson-3f6b9653 = Lawan masih punya 7 dan 9. Cari langkah tanpa ancaman yang menghabiskan langkah aman lawan.
lesson-efe82623 = Kotaknya benar, tapi angka lawan besar-besar. Simpan angka kecilmu untuk membuat 15.
lesson-49b01992 = Penuhi baris teratas, dengan angka yang paling tidak kamu perlukan.
lesson-10553b1b = Angka lawan besar-besar, jadi kamu menyimpan angka kecilmu untuk melengkapi garis.

## Lessons: Tic-Tac-Toe

lesson-661ff7d5 = Tiga segaris
lesson-7f54f3e5 = Tiga segaris berarti menang. Kamu punya dua. Tambahkan yang ketiga!
lesson-32246a50 = Selesaikan baris teratas.
lesson-33dfa75b = Tiga mendatar. Kamu menang!
lesson-351a2a67 = Garis boleh miring dari sudut ke sudut. Namanya diagonal. Selesaikan diagonalmu.
lesson-2c6f5559 = Lihat di antara kedua sudutmu.
lesson-641c6f9c = Tanda terakhir boleh masuk di tengah garis.
lesson-20851b4e = Lawan hampir menang. Tapi sekarang giliranmu, jadi cari dulu garismu sendiri.
lesson-5f1e6a7d = Lihat sisi kiri, dari atas ke bawah.
lesson-f79ffd50 = Lawan hanya perlu satu tanda lagi untuk menang. Itu namanya ancaman. Hadang!
lesson-5c0f3d51 = Lawan punya dua di baris teratas. Ambil kotak ketiganya.
lesson-f4554a5d = Di mana lawan bisa menang setelah ini? Dahului dia.
lesson-7f26c110 = Kamu jadi punya dua, tapi lawan lebih dulu membuat tiga.
lesson-e9f8a950 = Ikuti diagonal lawan turun dari sudut kanan atas.
lesson-28eca851 = Kamu menghadang diagonalnya, sekaligus membuat ancamanmu sendiri.
lesson-c12875e9 = Tanda lawan bisa berbahaya walau tidak bersentuhan. Temukan ancamannya.
lesson-6edb4338 = Lihat di antara kedua sudut lawan.
lesson-41e741cd = Satu tanda bisa membuat dua ancaman. Itu namanya garpu. Temukan, lalu menanglah.
lesson-7bb13c46 = Itu hanya membuat satu ancaman, dan lawan bisa menghadangnya.
lesson-5213443f = Lihat sudut terakhir yang kosong. Tandamu yang mana saja yang segaris dengannya?
lesson-41961ad6 = Satu ancaman di sisi kiri, satu di diagonal. Lawan hanya bisa menghadang satu.
lesson-88c4cdb7 = Di sini ada dua cara membuat garpu. Temukan satu, lalu menanglah.
lesson-5410eeaf = Lihat sisi kiri. Tiap kotak kosong di sana dilewati dua garismu.
lesson-824f023e = Garpu perlu dua garis yang tidak terhalang tanda lawan.
lesson-168ef655 = Kadang hadangan juga menjadi garpu. Hentikan garis lawan, lalu menanglah.
lesson-2efbe4f4 = Lawan punya dua di baris terbawah.
lesson-bc0451f1 = Satu tanda menghadang baris lawan dan memberimu dua ancaman.
lesson-4ee94f19 = Lawan belum punya ancaman, tapi dia merencanakan garpu. Main yang aman.
lesson-5d445c49 = Kalau kamu main di tepi, lawan bisa membuat garpu. Coba sudut.
lesson-2328fd27 = Sekarang lawan harus menghadangmu, dan hadangan itu tidak membuat garpu.
lesson-10ceb63e = Lawan menghadang di sudut, dan dari situ dia balik menyerang.
lesson-8c5f84cc = Itu bukan ancaman, karena sudut lawan menutup diagonalnya.
lesson-26bb9d06 = Ambil satu sudut. Setelah lawan menghadang, ambil sudut terakhir.
lesson-58cdada0 = Berpikirlah ke depan. Buat ancaman, lihat di mana lawan harus menghadang, lalu cari garpumu.
lesson-56f84a92 = Lawan menghadang di tengah, lalu kamu yang harus menghadangnya.
lesson-9412a670 = Coba kotak tengah, atau sisi kiri.
lesson-9e47cc8c = Kamu tahu di mana lawan harus main, jadi kamu bisa merencanakan langkah berikutnya.
lesson-8c12a41f = Lawan bisa membuat garpu di sudut kosong mana pun. Buat ancaman yang menjauhkannya dari kedua sudut itu.
lesson-82a9dca2 = Lawan harus menghadang di sudut terakhir, dan hadangan itu menjadi garpu.
lesson-616c2002 = Buat ancaman yang harus dihadang lawan di tepi.
lesson-461911b7 = Lawan harus menghadang di tepi, jadi dia tak sempat membuat garpu.
lesson-43219fff = Jadi pemain kedua
lesson-302094d2 = Lawan mengambil kotak tengah. Sudut atau tepi? Hanya satu jenis kotak yang aman.
lesson-50329580 = Kalau kamu main di tepi, lawan pasti bisa membuat garpu. Coba sudut.
lesson-dcff5308 = Sudut dilewati tiga garis. Tepi hanya dilewati dua.
lesson-ee951902 = Lawan mulai di sudut. Hanya satu kotak yang aman.
lesson-947366b6 = Sudut seberang tampak aman, tapi lawan mengambil sudut lain, lalu membuat garpu.
lesson-ef3533fc = Ambil kotak yang dilewati paling banyak garis.
lesson-cab94345 = Kotak tengah dilewati empat garis. Selalu ambil kotak itu kalau lawan mulai di sudut.
lesson-1f04b0c8 = Lawan mulai di tepi. Cari balasan yang aman.
lesson-ed17d97b = Pilih kotak yang sebaris atau sekolom dengan tanda lawan.
lesson-7f764349 = Itu menutup satu dari dua garis lawan. Kalau mainmu teliti, hasilnya seri.
lesson-5d8abaa1 = Sembilan papan kecil
lesson-e4fcfaa6 = Ultimate
lesson-ae667cb5 = Kamu harus main di papan yang menyala. Kotakmu menentukan papan untuk lawan. Kirim dia ke kanan atas.
lesson-e2a7e30d = Tandai kotak kanan atas di papan yang menyala.
lesson-4e0519e5 = Kotak kanan atas mengirim lawan ke papan kanan atas.
lesson-d2def50c = Tiga segaris memenangkan papan kecil. Menangkan papan yang menyala.
lesson-408730b8 = Kamu punya dua di baris teratas papan itu.
lesson-50265669 = Papan itu milikmu, dan tak ada lagi yang main di sana.
lesson-27aead00 = Kamu dikirim ke papan yang sudah dimenangkan, jadi boleh main di mana saja. Kirim lawan ke kanan bawah.
lesson-f133fa8d = Tandai kotak kanan bawah di papan terbuka mana saja.
lesson-f98356bc = Papan yang sudah dimenangkan membuat pemain bebas memilih. Pikir dua kali sebelum mengirim lawan ke sana.
lesson-4439c7ee = Tiga papan kecil segaris memenangkan game. Kamu punya dua. Menangkan yang ketiga!
lesson-dcfc40e5 = Selesaikan diagonalmu di papan yang menyala.
lesson-a62daeb8 = Tiga papan dari sudut ke sudut. Sekarang pilih Ultimate saat mengatur game, lalu mainkan!
