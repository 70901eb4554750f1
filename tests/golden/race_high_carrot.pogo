pogo-replay 2
recording rules=2 ticks=336 finish=0 carrots=1 facing=0 marks=tuned
identity name=course map=67a5a36218e57921 tuning=ac8ec022cf2013c9 inputs=f4830cdc7ebc7a28 ode=bb85c73917633a6b
rules 2
# A carrot 6 m up takes a Power bounce.
level maps/course.map
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

teleport 3,-3,0
80
expect carrots == 0
70 plant
96 charge plant
90
expect carrots == 1
expect always_true

event 1 bounce default
event 69 bounce default
event 137 plant
event 247 bounce power meter=1
event 288 carrot 1
pose rider position 0:0,0,0 1:3,-3,0 10:3,-3,0.37 21:3,-3,0.67 32:3,-3,0.8 43:3,-3,0.76 54:3,-3,0.55 64:3,-3,0.22 69:3,-3,0
pose rider position 78:3,-3,0.37 89:3,-3,0.67 100:3,-3,0.8 111:3,-3,0.76 122:3,-3,0.55 132:3,-3,0.22 137:3,-3,0 246:3,-3,0
pose rider position 256:3,-3,1.11 266:3,-3,2.08 276:3,-3,2.91 285:3,-3,3.54 295:3,-3,4.11 305:3,-3,4.54 316:3,-3,4.85 326:3,-3,4.99
pose rider position 336:3,-3,4.98
pose rider meter 0:0 150:0 246:1 247:0
pose rider standing 0:0 136:0 137:1 246:1 247:0
check all 0 AIqM;Bn!ml.HTnrwnpv?p$aFM;UQA$.yvoldlJD@PUS$K-&I;d&eryLxNxXhKpgZbctAad%DJoVaAyTBF;WaEvw/wBaBp+Kjrihoz@KyjpOoC..zMsArjc$Q
check all 40 sg+BAVtvtfzqgh+lgbKyFOCGqmyv;d-GotGJNVFtlM*$EjT?tOiNVk+f?&cF/XDwAXrLLr%D&SOwQvTbucJh!rfLy+mq@+GO;twHlxa$TKtfIDu.pba;mqIU
check all 80 Jz$/moa-;jY@Mrnx!yj@TsYUubGaCXnRqC!vB!mufB+uI;u-lCa*rlbvHO+Np?Fa?!DX@.ctCdc?pVtmPH%pMtpDjVexu-pMysC!kMu*PMaMp/RCvYGNuCZk
check all 120 bC$?xemEDc*uomKDUL@JyqfSpLhPm-HeRcaosALwdT@HZskYd.KKXg;z!drPEpc$+sS%oyMMevumb?mqBmI-yh+?yzzZuGM%S.EB$%Xt@lHncjJK@/+IXCUP
check all 160 $.uEYq&FkN$cf@EFVufdsU+AsvkK+$bRP&k%EXZuvMMe+jrkHSUpBck*p$;+ZwxYF+bNl@GzCRMu/HIk?vs/@?taj$f$eXXPpUXUhl+es-uZWMX@ryJogHMc
check all 200 VTsk+Mj?kc+%WEw&mxeZe@JdsNTajw+RTnkjfwpjDjvtdaGmzJNHQUzK+SnLaSdGIcuoFByFJG-Srqo$@*DgYIeKcN+KM*zR;uMN.?awGZE%w-b.bnQ;Gg&D
check all 240 J&rGdXnhuj!GuTh.CtC*u.uJAVdke@*FAWVIpNRSATskxS.NQpjbT//mFq-DQbFRC.HrdGjgJO/rLaPEHAs&Ve&??qF&!OemiC-fMl-WwQKZOnupSUxS$Pct
check all 280 puzj$v$biW%mTuEMh.KCFc;izaYyM.uUDT$ne/sX@k?UekSG?&GKZaygJFHQq;XmT!EXMEc!W+qYy-jjmuFnb/DAlMXp$SawSTfLO.zppO*kKQVb/qEZ./Wp
check all 320 A.yIoG!j?erhJqq/UK/VmSBGBT/eZTu/HcJ!juh$wNfo&WmFd?R
check input 0 q80bM68Ip94q
check rider 0 m+&wBubY*aFnum.ZXtpzrBZDy$EBG?1F?BPZy?Dz/&AuXZHxArX;BZUtiWmhXzmR1ZHXp1&wBubY*aFnum.ZXtpzrBZDy$EBG?1F?BPZy?Dz/&AuXZHxArX;
check rider 120 BZUtiWmhXzmR1ZHXp%109CR;WghbGTkS$TcIU;dDBuR&+qb%HqFDVb?g+pt/QF*oC/mO.iZp%H?nCIZ*P+UdfOqVRSyWL;eBgI*isLJGez;abQV
check timing 0 bTgRJus$r-ZjlE55tGYRmU?h1JTle55k13D/sSRFNJlncIZj/;SQ-nSePYZYLartONEgpIJdZpt/w.mXlFWsOYwHXbFg/$Q;Iw.lzbeYQs?dGYVGiqTx;Z*n
check timing 237 zVADrvYGpyh
check grabber 0 A
check race 0 C@67y218K
end d7b863b794bd0071
