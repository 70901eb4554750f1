pogo-replay 2
recording rules=2 ticks=312 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=7c251d774a79435a inputs=159941893027a6ca ode=bb85c73917633a6b
rules 2
# With the sun, a Power bounce reaches 2.5 m, after 0.5 s.
level maps/fair.map
mode solver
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
set grip 250
set upright_torque 30000

teleport 0,40,0
60 plant
1 grab plant pitch=-30
90 plant pitch=0
100 charge plant
61
expect player.z > 2.3
expect player.z < 2.7

entity mover:0 "" kind=phantom
entity mover:1 "shale" kind=breakable
entity mover:2 "lid" kind=breakable
entity mover:3 table
entity mover:4 bridge
entity trigger:0 catcher
entity trigger:1 timer
entity prop:0 key
entity prop:1 gift
entity prop:2 sun
entity prop:3 moon
entity prop:4 star
entity prop:5 heart
event 1 mover_started mover:3
event 1 plant
event 61 grab prop:2
event 252 bounce power meter=1
pose rider position 0:0,0,0 1:0,40,0 260:0,40,0 264:0,40,0.37 275:0,40,1.12 285:0,40,1.67 295:0,40,2.08 305:0,40,2.35 312:0,40,2.46
pose rider meter 0:0 151:0 248:1 251:1 252:0
pose rider spring 0:0 167:0.06 252:0.41 256:0.27 260:-0.04 266:0.01 312:0
pose rider standing 0:0 1:1 251:1 252:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:1.5,0,0.2
pose prop:1 position 0:1.5,20,0.2
pose prop:2 position 0:1.5,40,0.2 60:1.5,40,0.2 64:1.49,40,0.29 67:1.49,40,0.45 74:1.5,40,1.01 78:1.5,40,1.21 85:1.5,40,1.35
pose prop:2 position 107:1.5,40,1.4 159:1.5,40,1.4 252:1.5,40,1.38 257:1.5,40,1.5 263:1.5,40,1.79 280:1.5,40,2.83 290:1.5,40,3.3
pose prop:2 position 300:1.5,40,3.64 309:1.5,40,3.83 312:1.5,40,3.87
pose prop:3 position 0:11.5,40,0.2
pose prop:4 position 0:21.5,40,0.2
pose prop:5 position 0:31.5,40,0.2
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose prop:2 held 0:0 60:0 61:1
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 289:0.5851,0,0,0.8109
pose mover:3 turn 312:0.5225,0,0,0.8526
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1
pose mover:3 angle 0:0 312:117
check all 0 +rpwDOU&fOSSrrmpKT.kt+dsZhF*YpXRirK$wyis!ejdAEujKudRvACXkAmgqRiMaGZq.N%dtqTK%.PCtRbatpPl!XDJYesKi;EhXWb*wdRr?sMIbyqe@Ys;
check all 40 *dQfDSikaO%If!A?xQozc/kAOu?sTUvIiFsKo?aXPRszfa&w-cwBa-Yt;lMdrmLBGkj&qw/;WH&cDKQescUfEmMqUkQS!nOJJOxwFo-jSZ/g-M+jTZFrdLkp
check all 80 ClvnVtwcpIqbPvhcEr%mHgvQk/tgU*QhHobiOnsvePWhs;zSHqBXzHLSj&etb!IGAjthpJX!-bzFIKFztIp@H$adsxDoDKK/MWHL;i/nFCjKz!!d/Tc%$TyD
check all 120 CjFSvFd/sRE/AcVjSf-eUuNR+etCsP@n$zanFW.vViUcz-eV!-yMBKPLUhArh;EYl!pgnHZHwukNG-ErssiHkJz%%MfOqe.CiSLsyq!mMT-jxLjUFyVMGgCu
check all 160 fq+dH*d@AB%SIk;FQd.KYQ!Uxkz/G@KuciHF!yEyy$nYgn@jdWJbNdsDIzrwqdwu$RMX/P/J;!KowV*df/vQrIqGV!Ioofq.M?CqYn%r.N?;&$Z/+KaYc-E*
check all 200 &f+o/CnjCF$exd..RFEixtWsYBkD.nmFVLZFxxPN*Ys!$;*nJnoIFTTPLBHmaC*CxuFq;xOA&F@AMoXDcZ/.lmTCD/PIqSfmy&mKp-ZLAl*OqJKPUuc/Fwcy
check all 240 zVVQfiI%qV@w/IJgwva.m!L$@GAEpa+X!-dZv-TJOzRvIxxA%Rp@nYLO/YVUiwr-//n$c/Uah/Spchu.&yGs&tnvkTFZcqvYpJfpWeaUjIjHi.P/BMZECXyp
check all 280 XWkHo.@J!/k+y!w+s;lCe@j*JOU%bJfGggl$Xcork;oz+!/ccv&pg?BQ@jL+zkJjGYQiNMvFwUoB+.pE;fJmzqCJeDn@i+NHf!L
check input 0 qbM58;M89Ip98q
check rider 0 dlhajoHKfTkZbfyeju.My.hMxwOo*XL+jbgWnCKIMh@cBpY;tnaGVp-rFf%zyegh+-.x*jZOfcE?S+YhN*R@;fHsEJqmLy;x*TDE*MpSxf-B!EIXw+yBcQ;I
check rider 120 fPRx.+@ul*d+1*htT@xIw-zn;YfF*eJ-?Im/y%gJSTYlic*IHiW!geuA*AeK.jkHvpvLYg%dC$rGavpAsLJ!oE*QsxvW1CuCvjJP/Wu/X&wZ*E-C*zQzoOF1V
check rider 241 J-y+OV%GFON@PHbExwa?uaTRWgzRvZCAZVcHMgf1IwvNCmqCD!.tLXDZWI+IUaHN%1OF%BPR
check timing 0 bTOf;QGkRVy%qcHoSKsxFCa$Zq1IPZzNTH;H*&;VOLpQPW-$uzfqNOoDnWjV;CcfP&k1ERvWPRATk;-C/JxjbKOhVU$-%o$xXm@Tdq.Tr!Vxs;r1xOH!o%;@
check timing 120 pDSF;S$UGYwJEipmVs1VtRoR.ATDRmcxY1*;$xGPmHqRoj/eJsryTdPRH@!/RBwujL1irTBgSYEpzA%mi&QauzrNgsYtvy-+/sXvKmL+@IdJ?ScdIg1Gpjzl
check timing 240 oTMkLzm;yI@nW
check grabber 0 A60opLzQNE?/EulJOXZXFvtM.FCUbgzJrNTz*ETPrhb+hYuDTOZWPJ!FHzCPuJ&pn?J-+S@?.c+IjxlZfn?yRx?JXP;Ipj%dexLNBC-ZqoshP@lJkO/TGdbw
check grabber 178 F-$.tnZkU@h/g@QWXg1HZFVhALrw@?+o!&TPuwJR*HAFpV/kd+yLkDGY*jIg/wCYVTIv.AbTO+-J!/z$Fh;os.sw;R.NAvNAE+SZHF*Fzc%apuLEjbpKt&$f
check grabber 298 $udXhDTPdDJ-rZO
check race 0 CO
check mover:0 0 l
check mover:1 0 F
check mover:2 0 F
check mover:3 0 FK
check mover:4 0 F
check trigger:0 0 r
check trigger:1 0 r
check trigger:2 0 w
check prop:0 0 el%NSGDfdag
check prop:1 0 @myrdwV/TJ/
check prop:2 0 WIKpnrNvH+q50PnbIthiymdT*ILYo&-FfVAi@NMzToRMYJshmvbh*@C1B-?WKEy?xK-Z&X%e%qpHra?tXpiP%nQePnYEgAg*O.*m%@hSOYUXuMHlkKY@HvEh
check prop:2 168 @y!SKNGMcrZ?hERpNQznAo!*x/JovFSRt1KsELrMlFwqIYn-jBMPEFmxR$&S%rzT.F%r!Wq!VrNCaKYETfCuiQv%?BDw?Qwg1OTV+!.qXJC$XBlINcAzJaql
check prop:2 288 McwYstiwjVT$A?1ewpsRGWNZ;
check prop:3 0 HskAqY$c$Q;
check prop:4 0 yIFAXPI$T-%
check prop:5 0 G*V.PqG!FrS
end 98e95396960e2152
